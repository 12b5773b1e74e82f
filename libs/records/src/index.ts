// Reading files
export type { Entry } from './entry';
export { ENCODING_RULE, isEncoding } from './encoding';
export { asLatin1, bytesOf, fileInMemory, type GameFile } from './game-file';
export { formatsOf } from './formats-of';
export { formatCount, LIMITS } from './limits';
export { readGames } from './read-games';
export { NO_METADATA } from './record';
export type { EventsRecord, GameRecord, GameMetadata, MovesRecord, RecordedResult } from './record';

// Writing a format
export { findMark, FORMATS, type Format, type Sample, type Writer } from './format';
export type { PlayedGame } from './played-game';
export type { GameDetail } from './game-details';
export { lossesOf } from './losses';
export {
  findWritable,
  objectionOf,
  writableFormats,
  writeGame,
  type WriteGameResult,
  type WritableFormat,
} from './write-game';
export { decodeAs, decodeChunks, decodeWindows1252 } from './decode';
export { linesOf, textOf, type Line } from './text';
export { documentsOf, findDocuments } from './json/documents';
export { Unreadable } from './unreadable';

// Playing a record through the rules
export { playRecord, type PlayRecordResult } from './play-record';
export type { KnownVariant, PlayContext } from './game-builder';
