import type { BoardProps } from './board-props';
import { isPlacement, squaresOf, verbOf } from './reversi-moves';
import { situationOf, useChosen, usePicking, type Picking } from './use-picking';

/** Reversi picks an action's squares only once its button is pressed, so that a press on a square always places a disc. */
export interface ActionPick extends Picking {
  /** The action whose squares are being picked. */
  readonly verb: string | undefined;
  /** Plays an action that has no squares. Pressed again, a verb is given up. */
  readonly pickVerb: (verb: string) => void;
}

export function useActionPick(props: BoardProps): ActionPick {
  const { state, onMove } = props;
  const situation = situationOf(props);
  const [[verb], choose] = useChosen(situation);
  const legalMoves = state.legalMoves ?? [];
  const moves = legalMoves
    .filter((move) => (verb ? verbOf(move) === verb : isPlacement(move)))
    .map((move) => ({ move, picks: [squaresOf(move)] }));

  function play(move: string): void {
    choose([]);
    onMove?.(move);
  }

  function pickVerb(chosen: string): void {
    if (legalMoves.includes(chosen)) play(chosen);
    else choose(chosen === verb ? [] : [chosen]);
  }

  return { ...usePicking(moves, `${situation} ${verb}`, onMove && play), verb, pickVerb };
}
