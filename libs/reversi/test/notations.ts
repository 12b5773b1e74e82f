import { fileInMemory, playRecord, readGames } from '@outflank/records';
import { formats } from '../src/formats';
import { builtIns, catalogue } from './given';

/** The shortest game there is: Black has all 13 discs. */
export const WIPEOUT = ['e6', 'f4', 'e3', 'f6', 'g5', 'd6', 'e7', 'f5', 'c5'];

const context = { catalogue, revisionsOf: (name) => [builtIns.get(name)], batch: 'batch', format: 'test' };

export const entriesIn = (content, others = []) => [
  ...readGames(fileInMemory('games', Buffer.from(content), others), formats),
];

export const recordsIn = (content, others = []) =>
  entriesIn(content, others).flatMap((entry) => (entry.kind === 'game' ? [entry.record] : []));

export const play = (record, leaveOpen = false) => playRecord(record, { ...context, leaveOpen });

/** The games of a file after playing them, with every fault and warning. */
export function imported(content, leaveOpen = false) {
  const [games, faults, warnings] = [[], [], []];
  for (const entry of entriesIn(content)) {
    const outcome = entry.kind === 'game' ? play(entry.record, leaveOpen) : null;
    if (!outcome) (entry.kind === 'warning' ? warnings : faults).push(entry.message);
    else if (!outcome.ok) faults.push(outcome.message);
    else games.push(outcome.played);
    if (outcome?.warning) warnings.push(outcome.warning);
  }
  return { games, faults, warnings };
}

/** A match as a writer takes it. */
export const asPlayed = (match, players = {}, playedOn = null) => ({
  rules: match.rules.resolved,
  commands: match.steps.map(({ last }) => last),
  game: match.game,
  players,
  playedOn,
});

export const faultAt = (game, line, words) => ({
  kind: 'fault',
  game,
  line,
  ply: null,
  message: expect.stringContaining(words),
});

export const gameAt = (game, line) => expect.objectContaining({ kind: 'game', game, line });
