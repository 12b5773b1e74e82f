import { Group, Paper, Text, VisuallyHidden } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { useInfiniteQuery } from '@tanstack/react-query';
import { CartesianGrid, Line, LineChart, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, GRID_COLOUR } from '../charts/chart-frame';
import { describeChange } from '../ratings/words';
import { server } from '../session/server';
import { ShowMore } from '../shell/show-more';
import { ErrorAlert, Loading } from '../shell/states';
import { formatCount, pluralize } from '../shell/words';

type Change = Schemas['RatingChangeDto'];
/** The first is the rating before the earliest game on show. */
type Point = Change | Pick<Change, 'number' | 'rating'>;

const PAGE = 250;
const MAX_DOTS = 40;
const COLOUR = 'var(--mantine-color-anchor)';
const RESULTS = { win: 'won', draw: 'drawn', loss: 'lost' };
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

function describePoint(point: Point): string {
  if (!('change' in point)) return `Before: ${Math.round(point.rating)}`;
  const { number, result, endedAt, rating, change } = point;
  const figures = `${Math.round(rating)} (${describeChange(rating - change, rating)})`;
  return `Game ${formatCount(number)}, ${RESULTS[result]} on ${DAY.format(new Date(endedAt))}: ${figures}`;
}

interface Props {
  readonly playerId: string;
  readonly standing: Schemas['PlayerRatingDto'];
  readonly title: string;
}

export function RatingGraph({ playerId, standing: { variant, games, rating }, title }: Props) {
  const query = useInfiniteQuery({
    // With the rating, so that the graph follows when that changes.
    queryKey: ['ratings', 'history', playerId, variant, rating],
    queryFn: ({ pageParam }) =>
      server.ratings.history(playerId, variant, { limit: PAGE, ...(pageParam && { after: pageParam }) }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
  const changes = query.data?.pages.flatMap(({ history }) => history).reverse();
  const first = changes?.[0];
  if (!first)
    return query.isError ? <ErrorAlert error={query.error} onRetry={() => void query.refetch()} /> : <Loading />;

  const points: Point[] = [{ number: first.number - 1, rating: first.rating - first.change }, ...changes];
  return (
    <figure aria-label={`Rating in ${title}, game by game`} style={{ margin: 0, minWidth: 0, position: 'relative' }}>
      <div aria-hidden>
        <ResponsiveContainer height={220}>
          <LineChart data={points} accessibilityLayer={false} margin={{ top: 10, right: 14 }}>
            <CartesianGrid vertical={false} stroke={GRID_COLOUR} strokeDasharray="3 3" />
            <XAxis {...AXIS} dataKey="number" minTickGap={24} />
            <YAxis {...AXIS} width={42} domain={['auto', 'auto']} niceTicks="snap125" allowDecimals={false} />
            <Tooltip
              isAnimationActive={false}
              content={({ payload }) => <PointTip point={payload[0]?.payload as Point | undefined} />}
            />
            <Line
              dataKey="rating"
              stroke={COLOUR}
              strokeWidth={2}
              dot={points.length <= MAX_DOTS && { fill: COLOUR }}
              isAnimationActive={false}
            />
          </LineChart>
        </ResponsiveContainer>
      </div>
      <VisuallyHidden component="ul">
        {points.map((point) => (
          <li key={point.number}>{describePoint(point)}</li>
        ))}
      </VisuallyHidden>
      <Group justify="center" gap="xs">
        <Text size="xs" c="dimmed">
          {query.hasNextPage
            ? `The last ${formatCount(changes.length)} of ${pluralize(games, 'rated game')}`
            : 'The rating after each rated game'}
        </Text>
        <ShowMore query={query} size="compact-xs">
          Show earlier
        </ShowMore>
      </Group>
    </figure>
  );
}

function PointTip({ point }: { point: Point | undefined }) {
  if (!point) return null;
  return (
    <Paper shadow="md" px="sm" py={6} fz="sm" maw="12rem">
      {describePoint(point)}
    </Paper>
  );
}
