import { Bar, BarChart, CartesianGrid, ErrorBar, Tooltip, XAxis, YAxis } from 'recharts';
import { percent } from '../shell/words';
import { AXIS, ChartFrame, GRID_COLOUR, GroupTip, OUTLINE } from './chart-frame';
import { outcomeColour, outcomeName, outcomesOf, shareOf, type Group, type Share } from './shares';

export interface ShareChartProps {
  /** The chart's name, for screen readers. */
  readonly label: string;
  /** Each is a playtest's result or a group of results, with a `label`. */
  readonly groups: readonly Group[];
}

interface ChartRow {
  readonly name: string;
  readonly group: Group;
  readonly shares: readonly (Share | undefined)[];
  readonly fill?: string;
}

/** Room for `White and Green win`. */
const MAX_NAME = 20;
/** Visible against black, white and grey bars. */
const WHISKER = '#e8590c';

function shortened(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > MAX_NAME ? `${letters.slice(0, MAX_NAME - 1).join('')}…` : name;
}

/** Each seat's share of the wins, and the draws, as bars with their 95% intervals. */
export function ShareChart({ label, groups }: ShareChartProps) {
  const outcomes = outcomesOf(groups);
  const only = groups.length === 1 ? groups[0] : undefined;
  const lines: ChartRow[] = only
    ? outcomes.map((outcome) => {
        const shares = [shareOf(only, outcome)];
        return { name: outcomeName(outcome), group: only, shares, fill: outcomeColour(outcome) };
      })
    : groups.map((group) => ({ name: group.label, group, shares: outcomes.map((each) => shareOf(group, each)) }));
  const series = only ? outcomes.slice(0, 1) : outcomes;
  return (
    <ChartFrame label={label} groups={groups} height={36 + lines.length * (only ? 38 : 16 * series.length + 18)}>
      <BarChart
        data={lines}
        layout="vertical"
        accessibilityLayer={false}
        barSize={only ? 22 : 14}
        barGap={2}
        margin={{ right: 20 }}
      >
        <CartesianGrid horizontal={false} stroke={GRID_COLOUR} strokeDasharray="3 3" />
        <XAxis
          {...AXIS}
          orientation="top"
          type="number"
          domain={[0, 1]}
          tickFormatter={(share: number) => percent(share)}
        />
        <YAxis
          {...AXIS}
          type="category"
          width="auto"
          interval={0}
          tickFormatter={(index: number) => shortened(lines[index]?.name ?? '')}
        />
        <Tooltip
          cursor={{ fill: 'var(--draw)', fillOpacity: 0.12 }}
          isAnimationActive={false}
          content={({ payload }) => <GroupTip group={(payload[0]?.payload as ChartRow | undefined)?.group} />}
        />
        {series.map((outcome, index) => (
          <Bar
            key={outcome}
            dataKey={({ shares }: ChartRow) => shares[index]?.share}
            fill={outcomeColour(outcome)}
            stroke={OUTLINE}
            // A bar of no length would be left out, and its interval with it.
            minPointSize={1}
            radius={[0, 3, 3, 0]}
            isAnimationActive={false}
          >
            <ErrorBar
              dataKey={({ shares: { [index]: of } }: ChartRow) => of && [of.share - of.low, of.high - of.share]}
              direction="x"
              width={4}
              stroke={WHISKER}
              strokeWidth={2}
              isAnimationActive={false}
            />
          </Bar>
        ))}
      </BarChart>
    </ChartFrame>
  );
}
