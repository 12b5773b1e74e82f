import { Area, CartesianGrid, ComposedChart, ErrorBar, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { percent } from '../shell/words';
import { AXIS, ChartFrame, GRID_COLOUR, GroupTip, OUTLINE } from './chart-frame';
import { outcomeColour, outcomesOf, shareOf, type Group } from './shares';

type Year = Group & { readonly year: number };

interface Point {
  readonly year: number;
  readonly group?: Group;
}

/** Each outcome's share from year to year, in a band that is its 95% interval. The years are in order. */
export function YearChart({ label, groups }: { label: string; groups: readonly Year[] }) {
  const outcomes = outcomesOf(groups);
  const byYear = new Map(groups.map((group) => [group.year, group]));
  // A point with no group breaks the lines, where years have no games.
  const points = groups.flatMap((group, index): Point[] => [
    ...(index === 0 || byYear.has(group.year - 1) ? [] : [{ year: group.year - 1 }]),
    { year: group.year, group },
  ]);
  const shareIn = (year: number, outcome: string) => {
    const group = byYear.get(year);
    return group && shareOf(group, outcome);
  };
  const bandOf = (outcome: string) => (point: Point) => {
    const of = shareIn(point.year, outcome);
    return of && [of.low, of.high];
  };
  const lineOf = (outcome: string) => (point: Point) => shareIn(point.year, outcome)?.share;
  // A year with no neighbour has no width for a band, and gets a bar instead.
  const barOf = (outcome: string) => (point: Point) => {
    const [before, of, after] = [-1, 0, 1].map((step) => shareIn(point.year + step, outcome));
    return of && !before && !after ? [of.share - of.low, of.high - of.share] : undefined;
  };
  const still = { isAnimationActive: false, activeDot: false, dot: false };
  return (
    <ChartFrame label={label} groups={groups} height={320}>
      <ComposedChart data={points} accessibilityLayer={false} margin={{ top: 8, right: 20 }}>
        <CartesianGrid vertical={false} stroke={GRID_COLOUR} strokeDasharray="3 3" />
        <XAxis
          {...AXIS}
          dataKey="year"
          type="number"
          domain={['dataMin', 'dataMax']}
          allowDecimals={false}
          padding={{ left: 8 }}
        />
        <YAxis {...AXIS} width={44} tickFormatter={(share: number) => percent(share)} />
        <Tooltip
          isAnimationActive={false}
          content={({ payload }) => <GroupTip group={(payload[0]?.payload as Point | undefined)?.group} />}
        />
        {outcomes.map((outcome) => (
          <Area key={outcome} {...still} dataKey={bandOf(outcome)} stroke="none" fill="var(--draw)" fillOpacity={0.2} />
        ))}
        {outcomes.flatMap((outcome) => [
          <Line key={`${outcome} outline`} {...still} dataKey={lineOf(outcome)} stroke={OUTLINE} strokeWidth={4.5}>
            <ErrorBar dataKey={barOf(outcome)} width={4} stroke={OUTLINE} isAnimationActive={false} />
          </Line>,
          <Line
            key={outcome}
            {...still}
            dataKey={lineOf(outcome)}
            stroke={outcomeColour(outcome)}
            strokeWidth={2.5}
            dot={{ r: 3.5, fill: outcomeColour(outcome), stroke: OUTLINE, strokeWidth: 1 }}
          />,
        ])}
      </ComposedChart>
    </ChartFrame>
  );
}
