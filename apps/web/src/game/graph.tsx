import '@mantine/charts/styles.css';
import { LineChart } from '@mantine/charts';
import { Box, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { capitalised, type GameHistory, type Schemas } from '@outflank/client';
import type { UseQueryResult } from '@tanstack/react-query';
import { ReferenceDot } from 'recharts';
import { SeatMark } from '../boards/seats';
import { ErrorAlert } from '../shell/states';
import { pluralize } from '../shell/words';
import classes from './game.module.css';
import { discsIn } from './players';
import { describeLoss, mistakeOf, MISTAKES } from './mistakes';
import { numberedTurns } from './turns';
import type { Replay } from './use-replay';

interface Props {
  readonly history: GameHistory;
  readonly replay: Replay;
  readonly review: UseQueryResult<Schemas['ReviewDto']>;
  readonly isOver: boolean;
}

const DISCS = { name: 'discs', label: 'Discs', color: 'var(--draw)' };
const SCORE = { name: 'score', label: 'Score', color: 'var(--mantine-color-violet-5)' };
const EVALUATION = { name: 'evaluation', label: 'Evaluation', color: 'var(--mantine-color-anchor)' };

const LEGEND = MISTAKES.toReversed()
  .map(({ mark, from }) => `${mark} lost ${from} discs or more`)
  .join(', and ');

/** The first seat's lead over the best of the others, in discs, in a rule's score and in the result to be expected. */
export function Graph({ history, replay: { frames, index, goTo, goToPly }, review, isOver }: Props) {
  const [first = '', ...others] = Object.keys(frames[0]?.state.seats ?? {});
  const plies = review.data?.plies ?? [];
  // A review gives the mover's margin, which says nothing of the first seat's among three.
  const forFirst = (seat: string, margin: number) =>
    others.length > 1 ? undefined : seat === first ? margin : -margin;
  const leadIn = (points: Readonly<Record<string, number>>): number =>
    (points[first] ?? 0) - Math.max(...others.map((seat) => points[seat] ?? 0));
  const data = frames.map(({ state }) => {
    const next = plies.find(({ ply }) => ply === state.ply + 1);
    const score = state.interimScore && leadIn(state.interimScore);
    return {
      ply: state.ply,
      discs: leadIn(discsIn(state) ?? {}),
      score,
      evaluation: next && forFirst(next.seat, next.evaluation),
    };
  });
  const series = [
    DISCS,
    ...(data.some(({ score }) => score !== undefined) ? [SCORE] : []),
    ...(review.data && others.length === 1 ? [EVALUATION] : []),
  ];
  const widest = Math.max(
    1,
    ...data.flatMap(({ discs, score = 0, evaluation = 0 }) => [discs, score, evaluation].map(Math.abs)),
  );
  const reach = 10 * Math.ceil(widest / 10);
  const turns = numberedTurns(history);
  const numberOf = (ply: number) => turns.findLast(({ moves }) => (moves[0]?.ply ?? 0) <= ply)?.number ?? ply;
  const mistakes = plies.flatMap((each) => {
    const mistake = mistakeOf(each);
    return mistake ? { ...each, ...mistake } : [];
  });

  return (
    <Stack gap={4} p="xs">
      <Group justify="space-between" gap="xs">
        <Text size="xs" fw={600}>
          {capitalised(first)}&apos;s lead
        </Text>
        <Group gap="sm">
          {series.map(({ name, label, color }) => (
            <Group key={name} gap={5}>
              <Box w={12} h={3} bg={color} />
              <Text size="xs">{label}</Text>
            </Group>
          ))}
        </Group>
      </Group>
      <LineChart
        h={140}
        data={data}
        dataKey="ply"
        series={series}
        curveType="linear"
        withDots={false}
        withTooltip={false}
        gridAxis="none"
        xAxisProps={{ minTickGap: 24, tickFormatter: (ply: number) => String(numberOf(ply)) }}
        yAxisProps={{
          width: Math.max(30, 14 + 8 * String(reach).length),
          domain: [-reach, reach],
          ticks: [-reach, 0, reach],
        }}
        referenceLines={[{ y: 0 }, { x: data[index]?.ply ?? 0, color: '#f59f00' }]}
        lineChartProps={{
          accessibilityLayer: false,
          onClick: ({ activeIndex }) => activeIndex !== null && goTo(Number(activeIndex)),
        }}
      >
        {mistakes.map(({ ply, name }) => {
          const point = data.find((each) => each.ply >= ply);
          const y = point?.evaluation ?? point?.discs;
          return (
            <ReferenceDot
              key={ply}
              x={point?.ply}
              y={y}
              r={name === 'blunder' ? 5 : 3.5}
              fill="#e03131"
              stroke="var(--surface)"
            />
          );
        })}
      </LineChart>
      {review.isError && <ErrorAlert error={review.error} onRetry={() => void review.refetch()} />}
      <Text size="xs" c="dimmed" role="status">
        {!isOver && 'The evaluation comes once the game is over.'}
        {review.isFetching && 'Looking for mistakes…'}
        {review.data &&
          `${pluralize(mistakes.length, 'mistake')}. A move marked ${LEGEND}. A star on the board marks the best move.`}
        {review.data?.complete === false && ' The review ran out of time, so some figures are rough.'}
      </Text>
      <div>
        {mistakes.map(({ ply, seat, move, mark, bestMove, discsLost, exact }) => (
          <UnstyledButton key={ply} className={classes.move} onClick={() => goToPly(ply - 1)}>
            <span className={classes.ply}>{numberOf(ply)}</span>
            <SeatMark seat={seat} size={10} />
            {move}
            {mark} {describeLoss({ discsLost, exact })}; {bestMove} was best
          </UnstyledButton>
        ))}
      </div>
    </Stack>
  );
}
