import { capitalised } from '@outflank/client';
import { byName, describeCell, geometryOfCells } from '@outflank/picture';
import classes from '../../../boards/general/general.module.css';
import { CellDrawing, type BoardPiece } from '../../../boards/general/piece';
import { Grid, type GridSquare, type SquareView } from '../../../boards/grid';
import { SeatMark } from '../../../boards/seats';
import { withKeys } from '../../../forms/with-keys';
import type { Seen, Setter } from './setter';

const EMPTY = 'Empty';

/** As a position is written: `red`, `red king` or `arrow`. */
const textOf = ({ seat, kind }: BoardPiece): string => [seat, kind].filter(Boolean).join(' ');

/** Each seat's plain piece, unless it has only others, and every piece that is on the board. */
function piecesIn({ seats, board }: Seen): Map<string, BoardPiece> {
  const placed = board?.cells.flatMap(({ piece }) => piece ?? []) ?? [];
  const plain = Object.keys(seats).flatMap((seat) => (placed.some((piece) => piece.seat === seat) ? [] : { seat }));
  return new Map([...plain, ...placed].map((piece) => [textOf(piece), piece]));
}

export const generalSetter: Setter<{ pieces: Readonly<Record<string, unknown>> }> = {
  begin: ({ board }) => ({
    pieces: Object.fromEntries(board?.cells.flatMap(({ name, piece }) => (piece ? [[name, textOf(piece)]] : [])) ?? []),
  }),
  brushes: (state) => [
    ...[...piecesIn(state)].map(([text, { seat }]) => ({
      label: capitalised(text),
      mark: seat && <SeatMark seat={seat} />,
    })),
    { label: EMPTY },
  ],
  Board({ drawn: { pieces }, state, brush, onChange }) {
    if (!state.board) return null;
    const [cells, known] = [byName(state.board), piecesIn(state)];

    function viewOf({ name }: GridSquare): SquareView {
      const before = cells.get(name);
      if (!before) return { about: 'hole', canPick: false };
      const cell = { ...before, piece: known.get(String(pieces[name])) };
      const content = (
        <svg viewBox="-5 -5 10 10" className={classes.layer}>
          <CellDrawing cell={cell} seats={Object.keys(state.seats)} />
        </svg>
      );
      return { about: describeCell(cell), canPick: true, className: classes.cell, content };
    }

    const piece = brush === EMPTY ? undefined : brush.toLowerCase();
    return (
      <Grid
        geometry={geometryOfCells(state.board)}
        label="Position to set up"
        viewOf={viewOf}
        onPick={({ name }) => onChange({ pieces: withKeys(pieces, { [name]: piece }) })}
      />
    );
  },
};
