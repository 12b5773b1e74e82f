import type { PickableMove } from '@outflank/client';
import type { BoardProps } from './board-props';
import { situationOf, useChosen, usePicking, type Picking } from './use-picking';

/** A rule's action has its cells picked only once its button is pressed, so that a press on a cell is always a plain move. */
export interface ActionPick extends Picking {
  /** The actions to offer. While the viewer waits, they are those of their last turn. */
  readonly verbs: readonly string[];
  /** The action whose cells are being picked. */
  readonly verb: string | undefined;
  /** Plays an action that has no cells. Pressed again, a verb is given up. */
  readonly pickVerb: (verb: string) => void;
}

/** `verbOf` gives undefined for a plain move. */
export function useActionPick(
  props: BoardProps,
  moves: readonly PickableMove[],
  verbOf: (move: string) => string | undefined,
): ActionPick {
  const { state, onMove, lastOffered } = props;
  const situation = situationOf(props);
  const [[verb], choose] = useChosen(situation);
  const movesWith = (wanted: string | undefined) => moves.filter(({ move }) => verbOf(move) === wanted);
  const verbs = [...new Set((onMove ? state.legalMoves : lastOffered)?.flatMap((move) => verbOf(move) ?? []))];

  function play(move: string): void {
    choose([]);
    onMove?.(move);
  }

  function pickVerb(chosen: string): void {
    const [first, second] = movesWith(chosen);
    if (first && !second && first.picks.flat().length === 0) play(first.move);
    else choose(chosen === verb ? [] : [chosen]);
  }

  return { ...usePicking(movesWith(verb), `${situation} ${verb}`, onMove && play), verbs, verb, pickVerb };
}
