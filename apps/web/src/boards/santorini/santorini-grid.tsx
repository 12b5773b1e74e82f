import type { EventLike, PickTarget } from '@outflank/client';
import { Grid, type GridSquare, type SquareView } from '../grid';
import { MoveMenu } from '../move-menu';
import type { MarksOn } from '../square-marks';
import type { Picking } from '../use-picking';
import classes from './santorini-grid.module.css';
import { squaresOf, verbOf } from './moves';
import { Tower, Workers } from './pieces';
import { partnerOf, santoriniGeometry, type Position } from './position';
import { labelOfChoice } from './wording';

interface Props {
  readonly position: Position;
  /** The events of the last turn so far. */
  readonly events: readonly EventLike[];
  readonly suggested: string | undefined;
  readonly pending: string | undefined;
  readonly picking: Picking;
  /** Takes a square that was pressed and cannot be picked. */
  readonly onDecline: (square: string) => void;
  readonly marksOn: MarksOn;
}

/** If a worker took several steps, only the last is marked. */
function touchedBy(events: readonly EventLike[]): unknown[] {
  const step = events.findLast(({ type }) => type === 'WorkerMoved')?.data;
  const rest = events.filter(({ type }) => type !== 'WorkerMoved');
  return [step?.from, step?.to, ...rest.map(({ data }) => data.space ?? data.to)];
}

function describe({ role, moves }: PickTarget): string {
  if (role === 'picked') return 'picked';
  const what = [...new Set(moves.map(verbOf))].join(' or ');
  return role === 'source' ? `can ${what}` : `${what} here`;
}

/** The squares, with their buildings, workers and click targets. */
export function SantoriniGrid(props: Props) {
  const { position, events, suggested, pending, picking } = props;
  const {
    held: [held],
    targets,
  } = picking;
  const geometry = santoriniGeometry(position);
  const { heights, domes, workers } = position;
  const touched = touchedBy(events);

  function viewOf({ name, row, column }: GridSquare): SquareView {
    const height = Number(heights[row]?.[column] ?? 0);
    const hasDome = domes.includes(name);
    const seat = Object.keys(workers).find((each) => workers[each]?.includes(name));
    const target = targets.get(name);
    const role = name === held ? 'picked' : target?.role;
    const isSuggested = squaresOf(suggested ?? '').includes(name);
    const isPending = squaresOf(pending ?? '').includes(name);
    const marks = props.marksOn(name);
    const about = [
      `level ${height}`,
      hasDome && 'dome',
      seat && `${[seat, partnerOf(position, seat) ?? []].flat().join(' and ')} worker`,
      name === held ? 'picked' : target && describe(target),
      touched.includes(name) && 'last move',
      isSuggested && 'suggested',
      isPending && 'being sent',
      marks.about,
    ];
    return {
      about: about.filter(Boolean).join(', '),
      canPick: target !== undefined,
      className: `${classes.ground} ${touched.includes(name) ? classes.last : ''}`,
      content: (
        <>
          <Tower height={height} hasDome={hasDome} />
          {isSuggested && <span className={classes.suggested} />}
          {isPending && <span className={classes.pending} />}
          {role && <span className={classes.ring} data-role={role} data-taken={seat} />}
          {role === 'goal' && !seat && (
            <span className={classes.legalMark} data-verb={verbOf(target?.moves[0] ?? '')} />
          )}
          {marks.content}
        </>
      ),
    };
  }

  return (
    <Grid
      geometry={geometry}
      label="Board"
      className={classes.board}
      viewOf={viewOf}
      onPick={({ name }) => picking.pick(name)}
      onUndo={picking.undo}
      onDecline={({ name }) => props.onDecline(name)}
    >
      <Workers geometry={geometry} position={position} held={held} />
      <MoveMenu geometry={geometry} picking={picking} labelOf={labelOfChoice} />
    </Grid>
  );
}
