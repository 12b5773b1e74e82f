import { capitalised } from '@outflank/client';
import { verbOf, wordsOf } from './moves';
import type { Stage } from './position';

export { nameOfCard } from '@outflank/picture';

const ORDINALS = ['a first', 'a second', 'a third', 'a fourth'];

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
  ['enemy-step', 'move an enemy worker'],
  ['enemy-build', 'build with the enemy worker'],
]);

/** Where a card that is written as data is on turn, its phases may have any names, so its moves say what is to do. */
function taskFrom(moves: readonly string[]): string {
  const tasks = moves.map(verbOf).map((verb) => (verb === 'move' ? BY_KIND.move : verb === 'dome' ? 'build' : verb));
  return [...new Set(tasks)].join(' or ');
}

function taskOf(stage: Stage, ownMoves: readonly string[]): string {
  if (ownMoves.length > 0 && 'optional' in stage) return taskFrom(ownMoves);
  if (stage.kind === 'draft' && stage.offered) return `offer ${ORDINALS[stage.offered.length] ?? 'another'} god`;
  const known = 'phase' in stage ? BY_PHASE.get(stage.phase) : undefined;
  const { kind } = stage;
  return known ?? (kind === 'move' || kind === 'build' || kind === 'place' ? BY_KIND[kind] : 'use the god’s power');
}

/** What must be done next, worded for the seat on turn or for a spectator. `ownMoves` are those of a written card. */
export function promptOf(stage: Stage, turn: string | null, isMine: boolean, ownMoves: readonly string[] = []): string {
  if (turn === null) return 'The game is over';
  const task = taskOf(stage, ownMoves);
  if ('optional' in stage && stage.optional) return `${isMine ? 'You' : capitalised(turn)} may ${task}`;
  return isMine ? capitalised(task) : `${capitalised(turn)} is to ${task}`;
}

export const labelOfMove = (move: string): string =>
  verbOf(move) === 'start' ? `${capitalised(wordsOf(move).join(' '))} starts` : capitalised(move);

export const labelOfChoice = (move: string): string => (verbOf(move) === 'build' ? 'Block' : capitalised(verbOf(move)));
