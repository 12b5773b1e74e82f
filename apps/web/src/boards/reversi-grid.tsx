import { Coordinates } from '@outflank/coordinates';
import type { CSSProperties, ReactNode } from 'react';
import { Grid, type GridProps, type GridSquare, type SquareView } from './grid';
import classes from './reversi.module.css';
import { colourOf } from './seats';

/** Each seat's letter on a board. */
export const DISCS: Readonly<Record<string, string>> = { black: 'X', white: 'O', red: 'R', green: 'G' };
export const [EMPTY, HOLE] = ['.', '_'];

const SEATS = Object.keys(DISCS);

export interface ReversiGridProps extends Pick<GridProps, 'onPick' | 'propsOf'> {
  readonly board: readonly string[];
  readonly label?: string;
  /** The squares that are marked as legal moves for `turn`. They alone can be picked, unless `pickAny` is set. */
  readonly legal?: readonly string[];
  readonly turn?: string | null;
  readonly pickAny?: boolean;
  readonly last?: string | undefined;
  /** The square of a move by `turn` that is being sent. */
  readonly pending?: string | undefined;
  /** Something to show on a square in place of its mark, and the words for it. */
  readonly noteOn?:
    ((square: string) => { readonly content: ReactNode; readonly about: string } | undefined) | undefined;
}

export function ReversiGrid(props: ReversiGridProps) {
  const { board, label = 'Board', legal = [], turn, pickAny = false, last, pending, noteOn, onPick, propsOf } = props;

  function viewOf({ name, row, column }: GridSquare): SquareView {
    const cell = board[row]?.[column];
    const seat = SEATS.find((each) => DISCS[each] === cell);
    const isLegal = legal.includes(name);
    const note = noteOn?.(name);
    const about = [
      seat ?? (cell === HOLE ? 'hole' : 'empty'),
      isLegal && 'legal move',
      name === last && 'last move',
      name === pending && 'being sent',
      note?.about,
    ];
    const paint = (colour: string): CSSProperties =>
      ({ '--colour': colourOf(colour), '--turns': SEATS.indexOf(colour) }) as CSSProperties;
    return {
      about: about.filter(Boolean).join(', '),
      canPick: onPick !== undefined && (pickAny || isLegal),
      className: cell === HOLE ? undefined : `${classes.felt} ${name === last ? classes.last : ''}`,
      content: (
        <>
          {seat && <span className={classes.disc} data-colour={seat} style={paint(seat)} />}
          {isLegal && !note && <span className={classes.legalMark} data-colour={turn} style={paint(turn ?? 'black')} />}
          {name === pending && <span className={classes.pending} style={paint(turn ?? 'black')} />}
          {note && <span className={classes.note}>{note.content}</span>}
        </>
      ),
    };
  }

  const size = { rows: board.length, columns: board[0]?.length ?? 0 };
  return (
    <Grid
      {...size}
      coordinates={Coordinates.fromTop}
      label={label}
      className={classes.board}
      viewOf={viewOf}
      onPick={onPick}
      propsOf={propsOf}
    />
  );
}
