import { capitalised } from '@outflank/client';
import { DISCS, EMPTY, HOLE, type ReversiPosition } from '../../../boards/reversi/position';
import { ReversiGrid } from '../../../boards/reversi/reversi-grid';
import { SeatMark } from '../../../boards/seats';
import { withCell } from '../../rows';
import type { Setter } from './setter';

const CELLS: Readonly<Record<string, string>> = { ...DISCS, empty: EMPTY, hole: HOLE };

export const reversiSetter: Setter<{ board: readonly string[] }> = {
  begin: ({ position }) => ({ board: (position as { board: string[] }).board }),
  brushes: ({ seats }) => [
    ...Object.keys(seats).map((seat) => ({ label: capitalised(seat), mark: <SeatMark seat={seat} /> })),
    { label: 'Empty' },
    { label: 'Hole' },
  ],
  Board: ({ drawn: { board }, state, brush, onChange }) => (
    <ReversiGrid
      label="Position to set up"
      board={board}
      tiles={(state.position as ReversiPosition).tiles}
      pickAny
      onPick={(square) => onChange({ board: withCell(board, square, CELLS[brush.toLowerCase()] ?? EMPTY) })}
    />
  ),
};
