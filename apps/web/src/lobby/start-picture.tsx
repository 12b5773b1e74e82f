import type { Schemas } from '@outflank/client';
import { Dices, Zap } from 'lucide-react';
import { BoardPicture } from '../boards/board-picture';
import { skinOf } from '../boards/skins';
import classes from './lobby.module.css';

type State = Schemas['GameStateDto'];

/** A small picture of a starting position. It keeps its size while the state loads. */
export const StartPicture = ({ state }: { state: State | undefined }) => (
  <span className={classes.picture} aria-hidden>
    {state ? <Drawing state={state} /> : <span className={classes.blank} />}
  </span>
);

function Drawing({ state }: { state: State }) {
  const { cellsOf, sampleFor, look, cards } = skinOf(state.gameType);
  const board = cellsOf(sampleFor?.(state) ?? state);
  if (!board)
    return (
      <span className={classes.blank}>
        <Dices size="50%" />
      </span>
    );
  return (
    <BoardPicture board={board} look={look} seats={Object.keys(state.seats)}>
      {cards?.isDrafting(state) && <Zap x="50%" y="50%" size="48%" fill="#ffd43b" color="#5c4400" strokeWidth={1} />}
    </BoardPicture>
  );
}
