import { capitalised, moveOf, resultHeadline } from '@outflank/client';
import { skinOf } from '../boards/skins';
import { listed } from '../shell/words';
import type { Example, ShownState } from './guide';

type Step = Example['steps'][number];

/** A caption names no more moves than this. */
const MAX_NAMED = 3;

const movesIn = ({ events }: Step) => events.flatMap((event) => moveOf(event) ?? []);

/** A move to follow a seat's name: `plays f5`, `moves a1 to b2`. */
export function doing(move: string): string {
  const [verb, first, second] = move.split(' ');
  if (verb === 'pass') return 'passes';
  if (verb === 'move' && second) return `moves ${first} to ${second}`;
  if (first && !second && (verb === 'build' || verb === 'dome'))
    return `builds ${verb === 'dome' ? 'a dome ' : ''}on ${first}`;
  return `plays ${move}`;
}

/** The same after `may not`: `play f5`, `move a1 to b2`. */
export const toDo = (move: string): string => doing(move).replace(/^(pass|move|build|play)e?s/, '$1');

export function standing({ turn, result, seats, teams }: ShownState, mover?: string): string {
  if (result) return `${resultHeadline(result, Object.keys(seats), teams)}. ${result.cause?.text ?? ''}`.trim();
  return `It is ${turn === mover ? 'still ' : ''}${capitalised(turn ?? '')}’s turn.`;
}

export function describeStep(step: Step): string {
  const moves = movesIn(step);
  const made = moves.map(({ seat, move }) => `${capitalised(seat)} ${doing(move)}.`);
  return [...made, skinOf(step.state.gameType).describeChanges?.(step.events), standing(step.state, moves.at(-1)?.seat)]
    .filter(Boolean)
    .join(' ');
}

/** For an example that has no name. */
export function captionOf({ steps, refused }: Example): string {
  const moves = steps.flatMap(movesIn).map(({ move }) => move);
  const last = steps.at(-1)?.state;
  const after = moves.length > MAX_NAMED ? `${moves.length} moves` : listed(moves);
  if (refused) return `Why ${refused.move} is refused${after && ` after ${after}`}`;
  const outcome = last?.result && resultHeadline(last.result, Object.keys(last.seats), last.teams);
  if (moves.length > 0) return outcome ? `${outcome} after ${after}` : `What happens after ${after}`;
  return outcome ?? `What ${capitalised(last?.turn ?? '')} may play`;
}
