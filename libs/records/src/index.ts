// Reading files
export type { Entry, Place } from './entry';
export { fileInMemory, type GameFile } from './game-file';
export { formatsOf } from './formats-of';
export { inWords, LIMITS } from './limits';
export { readGames } from './read-games';
export { NO_HEADING } from './record';
export type { EventsRecord, GameRecord, Heading, MovesRecord, RecordedResult } from './record';

// Writing a format
export { findMark, FORMATS, type Format, type Sample, type Writer } from './format';
export type { PlayedGame } from './played-game';
export { findWritable, writableFormats, writeGame, type GameWritten, type WritableFormat } from './write-game';
export { encodingOf, linesOf, textOf, Unreadable, type Line } from './text';

// Playing a record through the rules
export { playRecord, type RecordPlayed } from './play-record';
export type { KnownVariant, Playing } from './transcriber';
