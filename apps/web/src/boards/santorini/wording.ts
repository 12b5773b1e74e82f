import { capitalised } from '@outflank/client';
import { idInWords } from '../../shell/words';
import { verbOf, wordsOf } from './pick-state';
import type { Power, Stage } from './position';

const BY_KIND = { move: 'move a worker', build: 'build', place: 'place a worker' };

/** A phase that is not listed, such as a plugin's, is described by its kind. */
const BY_PHASE = new Map([
  ['offer', 'offer two gods'],
  ['choose', 'choose a god'],
  ['start', 'say who starts'],
  ['second-step', 'move again'],
  ['rim-steps', 'move again'],
  ['level-steps', 'move on the same level'],
  ['early-build', 'build before moving'],
  ['second-build', 'build again'],
  ['extra-builds', 'build with the other worker'],
  ['force', 'force an enemy across'],
  ['remove', 'remove a block'],
]);

/** A plugin's id may begin with its maker's name. */
export const nameOfCard = (id: string): string => idInWords(id.slice(id.lastIndexOf('.') + 1));

function taskOf(stage: Stage): string {
  const known = 'phase' in stage ? BY_PHASE.get(stage.phase) : undefined;
  const { kind } = stage;
  return known ?? (kind === 'move' || kind === 'build' || kind === 'place' ? BY_KIND[kind] : 'use the god’s power');
}

/** What must be done next, worded for the seat on turn or for a spectator. */
export function promptOf(stage: Stage, turn: string | null, isMine: boolean): string {
  if (turn === null) return 'The game is over';
  if ('optional' in stage && stage.optional) return `${isMine ? 'You' : capitalised(turn)} may ${taskOf(stage)}`;
  return isMine ? capitalised(taskOf(stage)) : `${capitalised(turn)} is to ${taskOf(stage)}`;
}

export const labelOfMove = (move: string): string =>
  verbOf(move) === 'start' ? `${capitalised(wordsOf(move).join(' '))} starts` : capitalised(move);

export const labelOfChoice = (move: string): string => (verbOf(move) === 'build' ? 'Block' : capitalised(verbOf(move)));

/** Such as `Climbed` or `Saved: 2`. */
export const factsOf = (power: Power): string[] =>
  Object.entries(power)
    .filter(([key, value]) => key !== 'card' && value !== false && value !== null)
    .map(([key, value]) =>
      value === true
        ? capitalised(key)
        : `${capitalised(key)}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    );
