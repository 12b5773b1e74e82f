import { Area, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { percent } from '../shell/words';
import { AXIS, ChartFrame, GRID_COLOUR, GroupTip, OUTLINE } from './chart-frame';
import { outcomeColour, outcomesOf, shareOf, type Group } from './shares';

/** Each outcome's share from year to year, in a band that is its 95% interval. Each group has a `year`. */
export function YearChart({ label, groups }: { label: string; groups: readonly Group[] }) {
  const outcomes = outcomesOf(groups);
  const bandOf = (outcome: string) => (group: Group) => {
    const share = shareOf(group, outcome);
    return share && [share.low, share.high];
  };
  const lineOf = (outcome: string) => (group: Group) => shareOf(group, outcome)?.share;
  const still = { isAnimationActive: false, activeDot: false, dot: false };
  return (
    <ChartFrame label={label} groups={groups} height={320}>
      <ComposedChart data={[...groups]} accessibilityLayer={false} margin={{ top: 8, right: 20 }}>
        <CartesianGrid vertical={false} stroke={GRID_COLOUR} strokeDasharray="3 3" />
        <XAxis {...AXIS} dataKey="year" type="number" domain={['dataMin', 'dataMax']} allowDecimals={false} />
        <YAxis {...AXIS} width={44} tickFormatter={(share: number) => percent(share)} />
        <Tooltip
          isAnimationActive={false}
          content={({ payload }) => <GroupTip group={payload[0]?.payload as Group | undefined} />}
        />
        {outcomes.map((outcome) => (
          <Area key={outcome} {...still} dataKey={bandOf(outcome)} stroke="none" fill="var(--draw)" fillOpacity={0.2} />
        ))}
        {outcomes.flatMap((outcome) => [
          <Line key={`${outcome} outline`} {...still} dataKey={lineOf(outcome)} stroke={OUTLINE} strokeWidth={4.5} />,
          <Line key={outcome} {...still} dataKey={lineOf(outcome)} stroke={outcomeColour(outcome)} strokeWidth={2.5} />,
        ])}
      </ComposedChart>
    </ChartFrame>
  );
}
