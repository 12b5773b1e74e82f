import { Grid, type GridSquare, type SquareView } from '../../../boards/grid';
import { Tower, Workers } from '../../../boards/santorini/pieces';
import { santoriniGeometry, type Position } from '../../../boards/santorini/position';
import classes from '../../../boards/santorini/santorini-grid.module.css';
import { SeatMark } from '../../../boards/seats';
import { withCell } from '../../rows';
import type { Setter } from './setter';

const PIECES = { Blue: 'blue', White: 'white', Orange: 'orange', Dome: 'domes' } as const;
const LEVELS = ['0', '1', '2', '3'];

type Spaces = readonly string[];
type Drawn = Readonly<Record<'heights' | 'domes' | 'blue' | 'white', Spaces> & { orange?: Spaces }>;

const workersIn = ({ blue, white, orange }: Pick<Drawn, 'blue' | 'white' | 'orange'>) => ({
  blue,
  white,
  ...(orange && { orange }),
});

/** A piece's brush takes that piece off again. A third worker takes the place of the first. */
function painted(drawn: Drawn, brush: string, space: GridSquare): Drawn {
  if (!(brush in PIECES)) return { ...drawn, heights: withCell(drawn.heights, space, brush.slice(-1)) };
  const piece = PIECES[brush as keyof typeof PIECES];
  const without = (spaces: readonly string[]): string[] => spaces.filter((name) => name !== space.name);
  const cleared = {
    ...drawn,
    blue: without(drawn.blue),
    white: without(drawn.white),
    domes: without(drawn.domes),
    ...(drawn.orange && { orange: without(drawn.orange) }),
  };
  if (drawn[piece]?.includes(space.name)) return cleared;
  return { ...cleared, [piece]: [...(cleared[piece] ?? []), space.name].slice(piece === 'domes' ? 0 : -2) };
}

function viewOf(drawn: Drawn, { name, row, column }: GridSquare): SquareView {
  const height = Number(drawn.heights[row]?.[column]);
  const piece = Object.entries(PIECES).find(([, list]) => drawn[list]?.includes(name))?.[0];
  return {
    about: [`level ${height}`, piece?.toLowerCase()].filter(Boolean).join(', '),
    canPick: true,
    className: classes.ground,
    content: <Tower height={height} hasDome={piece === 'Dome'} />,
  };
}

export const santoriniSetter: Setter<Drawn> = {
  begin({ position }) {
    const { heights, domes, workers } = position as Position;
    return { heights, domes, blue: [], white: [], ...workers };
  },
  brushes: ({ position }) => [
    { label: 'Blue', mark: <SeatMark seat="blue" /> },
    { label: 'White', mark: <SeatMark seat="white" /> },
    ...((position as Position).workers.orange ? [{ label: 'Orange', mark: <SeatMark seat="orange" /> }] : []),
    { label: 'Dome' },
    ...LEVELS.map((level) => ({ label: `Level ${level}` })),
  ],
  Board: ({ drawn, brush, onChange }) => (
    <Grid
      geometry={santoriniGeometry(drawn)}
      label="Position to set up"
      className={classes.board}
      viewOf={(space) => viewOf(drawn, space)}
      onPick={(space) => onChange(painted(drawn, brush, space))}
    >
      <Workers geometry={santoriniGeometry(drawn)} position={{ workers: workersIn(drawn) }} held={undefined} />
    </Grid>
  ),
};
