import { capitalised, describeOutcome, type Schemas } from '@outflank/client';
import { Button, Group, Progress, Text } from '@mantine/core';
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, XAxis, YAxis } from 'recharts';
import { AXIS, GRID_COLOUR } from '../../charts/chart-frame';
import { ShareChart } from '../../charts/share-chart';
import { pluralize, formatCount } from '../../shell/words';
import { Part } from './part';

interface Props {
  readonly result: Schemas['PlaytestResultDto'];
  readonly onShow: (sample: Schemas['SampleGameDto']) => void;
}

const MAX_BARS = 24;

function barsOf({ min, max, histogram }: Schemas['GameLengthsDto']): { label: string; games: number }[] {
  const width = Math.ceil((max - min + 1) / MAX_BARS);
  return Array.from({ length: Math.floor((max - min) / width) + 1 }, (_, index) => {
    const [from, to] = [min + index * width, min + (index + 1) * width - 1];
    const games = histogram.reduce((sum, each) => sum + (each.plies >= from && each.plies <= to ? each.games : 0), 0);
    return { label: width === 1 ? `${from}` : `${from}–${to}`, games };
  });
}

const bySeat = (numbers: Readonly<Record<string, number>>): string =>
  Object.entries(numbers)
    .map(([seat, number]) => `${capitalised(seat)} ${formatCount(number)}`)
    .join(', ');

export function PlaytestResult({ result, onShow }: Props) {
  const { games, plies, passes, endReasons, samples, verdict, bot, seed, meanPlaces, drawn, draws } = result;
  const bars = barsOf(plies);
  return (
    <>
      <Text size="sm">{verdict}</Text>
      <Part title="Wins" note={`${pluralize(games, 'game')} of ${bot.id}, seed ${seed}`}>
        <ShareChart label="Wins" groups={[{ ...result, label: bot.id }]} />
        {meanPlaces && (
          <Text size="sm" c="dimmed">
            Mean place: {bySeat(meanPlaces)}.{drawn && draws > 0 && ` Tied for first: ${bySeat(drawn)}.`}
          </Text>
        )}
      </Part>
      <Part title="Length" note={`Median ${plies.median} plies; ${pluralize(passes.games, 'game')} with a pass`}>
        <div role="img" aria-label={`Games by plies. ${bars.map((bar) => `${bar.label}: ${bar.games}`).join(', ')}`}>
          <ResponsiveContainer height={130}>
            <BarChart data={bars} accessibilityLayer={false} maxBarSize={48} margin={{ top: 8, right: 20 }}>
              <CartesianGrid vertical={false} stroke={GRID_COLOUR} strokeDasharray="3 3" />
              <XAxis {...AXIS} dataKey="label" />
              <YAxis {...AXIS} width="auto" allowDecimals={false} />
              <Bar dataKey="games" fill="var(--mantine-color-felt-6)" radius={[3, 3, 0, 0]} isAnimationActive={false} />
            </BarChart>
          </ResponsiveContainer>
        </div>
      </Part>
      <Part title="Endings">
        {Object.entries(endReasons).map(([reason, count]) => (
          <Group key={reason} gap="sm" wrap="nowrap" fz="sm">
            <Text size="sm" w="7.5rem">
              {reason}
            </Text>
            <Progress value={(100 * count) / games} aria-label={reason} flex={1} />
            <Text size="sm" miw="2.5rem" ta="right">
              {formatCount(count)}
            </Text>
          </Group>
        ))}
      </Part>
      <Part title="Sample games">
        <Group gap={6}>
          {samples.map((sample) => (
            <Button key={sample.number} variant="default" size="xs" onClick={() => onShow(sample)}>
              {describeOutcome(sample)} in {sample.plies}
            </Button>
          ))}
        </Group>
      </Part>
    </>
  );
}
