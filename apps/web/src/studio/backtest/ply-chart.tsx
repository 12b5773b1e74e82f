import type { Schemas } from '@outflank/client';
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, XAxis, YAxis } from 'recharts';
import { AXIS, GRID_COLOUR } from '../../charts/chart-frame';

/** `plies` are in order. Those between them that have no game get an empty place. */
export function PlyChart({ plies }: { plies: readonly Schemas['PlyCountDto'][] }) {
  const games = new Map(plies.map((each) => [each.ply, each.games]));
  const [first = 0, last = 0] = [plies[0]?.ply, plies.at(-1)?.ply];
  const bars = Array.from({ length: last - first + 1 }, (_, at) => ({ ply: first + at, games: games.get(first + at) }));
  return (
    <div role="img" aria-label={`Games by ply. ${plies.map((each) => `${each.ply}: ${each.games}`).join(', ')}`}>
      <ResponsiveContainer height={100}>
        <BarChart data={bars} accessibilityLayer={false} barCategoryGap={1} maxBarSize={32} margin={{ top: 8 }}>
          <CartesianGrid vertical={false} stroke={GRID_COLOUR} strokeDasharray="3 3" />
          <XAxis {...AXIS} dataKey="ply" height={22} minTickGap={16} />
          <YAxis {...AXIS} width="auto" allowDecimals={false} tickCount={3} />
          <Bar dataKey="games" fill="var(--mantine-color-felt-6)" isAnimationActive={false} />
        </BarChart>
      </ResponsiveContainer>
    </div>
  );
}
