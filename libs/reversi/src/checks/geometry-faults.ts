import { quote, type SlotFault } from '@outflank/rules';
import { ALL_DIRECTIONS, flatNeighbour, type Direction } from '../board/geometry';
import { gridOf } from '../board/grid';
import { isInside, type Size, type Square } from '../board/square';
import { describeSize } from '../pluralize';
import type { Slots } from '../slots';

type Lines = Pick<Slots, 'size' | 'neighbour' | 'directions'>;

interface Step {
  readonly from: Square;
  readonly direction: Direction;
  readonly to: Square;
}

const describeStep = ({ from, direction }: Step): string => `The step ${quote(direction)} from ${from.name}`;
const broken = (slot: keyof Lines, message: string): SlotFault => ({ slot, code: 'broken-geometry', message });
const odd = (slot: keyof Lines, message: string): SlotFault => ({
  slot,
  code: 'odd-geometry',
  message,
  doubtful: true,
});

/** Finds the slips that are usual in `directions` and `neighbour`. Any way of joining whole edges passes. */
export function geometryFaults(lines: Lines): SlotFault[] {
  const { size, neighbour, directions } = lines;
  const fraction = directions.find((direction) => !direction.every(Number.isInteger));
  if (fraction) return [broken('directions', `The direction ${quote(fraction)} is not two whole numbers.`)];
  if (neighbour === flatNeighbour) return idleDirections(directions);
  const byDirection = directions.map((direction) =>
    gridOf(size).cells.flatMap((from) => {
      const to = neighbour(from, direction, size);
      return to ? [{ from, direction, to }] : [];
    }),
  );
  const steps = byDirection.flat();
  const fault = offBoard(steps, size) ?? leak(byDirection, size) ?? oneWay(steps, lines) ?? standstill(steps, size);
  return [...idleDirections(directions), ...(fault ? [fault] : [])];
}

function idleDirections(directions: readonly Direction[]): SlotFault[] {
  const written = directions.map(quote);
  const twice = written.find((direction, index) => written.indexOf(direction) < index);
  if (twice) return [odd('directions', `The direction ${twice} is listed twice. Another may be missing.`)];
  return directions.some(([down, across]) => down === 0 && across === 0)
    ? [odd('directions', 'The direction `[0,0]` goes nowhere. Another may be missing.')]
    : [];
}

function offBoard(steps: readonly Step[], size: Size): SlotFault | undefined {
  const step = steps.find(({ to }) => !isInside(size, to) || ![to.row, to.column].every(Number.isInteger));
  if (!step) return undefined;
  const where = `row ${step.to.row}, column ${step.to.column} (counted from 0)`;
  const advice = `which is off a board of ${describeSize(size)}. Give null where the board ends.`;
  return broken('neighbour', `${describeStep(step)} leads to ${where}, ${advice}`);
}

/**
 * Counting along the squares with no test for the edge takes each step over it into the next row, or the next column.
 * A Möbius strip does that for its middle rows alone, so all the steps of a direction are judged together.
 */
function leak(byDirection: readonly (readonly Step[])[], size: Size): SlotFault | undefined {
  for (const steps of byDirection) {
    for (const lane of ['row', 'column'] as const) {
      const crossings = steps.flatMap((step) => crossingOf(step, lane, size) ?? []);
      const step = crossings[0]?.step;
      if (!step || !crossings.every(({ slips }) => slips) || crossings.every(({ isJoined }) => isJoined)) continue;
      const advice = 'Give null where the board ends, or join the edges straight or reversed.';
      return broken(
        'neighbour',
        `${describeStep(step)} leaks over the edge to ${step.to.name}, a ${lane} out of line. ${advice}`,
      );
    }
  }
  return undefined;
}

const wrapped = (value: number, length: number): number => ((value % length) + length) % length;

/** For a step that goes over an end of its row, or of its column, and over no other edge: where it comes back. */
function crossingOf(step: Step, lane: 'row' | 'column', { rows, columns }: Size) {
  const { from, direction, to } = step;
  const [along, lanes, length, sideways, forwards] =
    lane === 'row'
      ? (['column', rows, columns, direction[0], direction[1]] as const)
      : (['row', columns, rows, direction[1], direction[0]] as const);
  const [aimedAt, reached] = [from[lane] + sideways, from[along] + forwards];
  const laps = Math.floor(reached / length);
  if (laps === 0 || aimedAt < 0 || aimedAt >= lanes) return null;
  // Reversed edges may mirror the lane after the step or before it.
  const joined = [aimedAt, lanes - 1 - aimedAt, lanes - 1 - from[lane] + sideways];
  return {
    step,
    slips: to[along] === wrapped(reached, length) && to[lane] === wrapped(aimedAt + laps, lanes),
    isJoined: joined.some((each) => wrapped(each, lanes) === to[lane]),
  };
}

/** Within the board this may be meant, as with a portal. At an edge it is a join that was made on one side only. */
function oneWay(steps: readonly Step[], { size, neighbour, directions }: Lines): SlotFault | undefined {
  // A reversed or bent join turns a line, so the way back may be any image of a direction.
  const waysBack = directions.flatMap(([down, across]) =>
    ALL_DIRECTIONS.filter(([a, b]) => a * b !== 0).flatMap(([a, b]): Direction[] => [
      [a * down, b * across],
      [a * across, b * down],
    ]),
  );
  const leadsBack = ({ from, to }: Step, way: Direction): boolean => {
    const back = neighbour(to, way, size);
    return back?.row === from.row && back.column === from.column;
  };
  const isTwoWay = (step: Step): boolean =>
    directions.some((way) => leadsBack(step, way)) || waysBack.some((way) => leadsBack(step, way));
  const lone = steps.filter((step) => step.to !== step.from && !isTwoWay(step));
  const overEdge = lone.find(({ from, direction }) => flatNeighbour(from, direction, size) === null);
  const step = overEdge ?? lone[0];
  if (!step) return undefined;
  const message = `${describeStep(step)} leads to ${step.to.name}, but no step leads back.`;
  return overEdge ? broken('neighbour', `${message} Join both edges, or neither.`) : odd('neighbour', message);
}

/** As when a step is clamped to the board, which also slides diagonals along the edge. */
function standstill(steps: readonly Step[], { rows, columns }: Size): SlotFault | undefined {
  // Joined edges can bring a step back to its square, but not along a whole side.
  const still = steps.filter(
    ({ from, to, direction: [down, across] }) => from === to && (down % rows !== 0 || across % columns !== 0),
  );
  const [step] = still;
  if (!step || Math.min(rows, columns) < 3 || still.length < 2 * (rows + columns)) return undefined;
  return odd('neighbour', `${describeStep(step)} stays on ${step.from.name}. Give null where the board ends.`);
}
