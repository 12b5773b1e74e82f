import type { Schemas } from '@outflank/client';
import { Code, Group, Stack, Table, Text } from '@mantine/core';
import { OutcomeMark } from '../../charts/outcome-mark';
import { DRAWS, outcomeName, outcomesOf, seatOf } from '../../charts/shares';
import { TextWithCode } from '../../forms/text-with-code';
import { formatCount, percent, pluralize } from '../../shell/words';
import { Part } from '../results/part';
import classes from './backtest.module.css';
import { PlyChart } from './ply-chart';
import { Samples, type SampleMoves } from './samples';

type Result = Schemas['BacktestResultDto'];

export function BacktestResult({ result, onShow }: { result: Result; onShow: (game: SampleMoves) => void }) {
  const { games, counted, on, seed, decided, unfinished, refusals, samples } = result;
  const counts = [
    ['Refused', result.refused],
    ['Ended early', result.endedEarly],
    ['Winner changed', result.winnerChanged],
  ] as const;
  return (
    <>
      <Text size="sm" role="status">
        Replayed {pluralize(games, 'game')} of {on.name}
        {seed !== null && `, drawn from ${formatCount(counted)} with seed ${seed}`}. These rules bring{' '}
        {formatCount(decided)} of them to an end.
        {unfinished > 0 && ` In ${formatCount(unfinished)} the record stops first, as after a resignation.`}
      </Text>
      <dl className={classes.counts}>
        {counts.map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {formatCount(count)} <span>{percent(count / games, 1)}</span>
            </dd>
          </div>
        ))}
      </dl>
      {refusals.length > 0 && (
        <Part title="Refusals" note="Games, by the ply of their first refusal">
          <Stack gap="sm">
            {refusals.map((refusal) => (
              <Refusal key={`${refusal.rule} ${refusal.code}`} refusal={refusal} />
            ))}
          </Stack>
        </Part>
      )}
      {decided > 0 && (
        <Part title="Wins" note={`In the ${pluralize(decided, 'game')} brought to an end`}>
          <Wins before={result.before} after={result.after} teams={result.teams} />
        </Part>
      )}
      {samples.length > 0 && <Samples samples={samples} onShow={onShow} />}
    </>
  );
}

function Refusal({ refusal: { rule, games, message, plies } }: { refusal: Schemas['RuleRefusalsDto'] }) {
  const [first, last] = [plies[0]?.ply, plies.at(-1)?.ply];
  return (
    <div>
      <Text size="sm">
        <Code>{rule}</Code> refused {pluralize(games, 'game')}, at{' '}
        {first === last ? `ply ${first}` : `plies ${first} to ${last}`}
      </Text>
      <Text size="xs" c="dimmed">
        <TextWithCode>{message}</TextWithCode>
      </Text>
      {plies.length > 1 && <PlyChart plies={plies} />}
    </div>
  );
}

function Wins({ before, after, teams }: Pick<Result, 'before' | 'after' | 'teams'>) {
  const countOf = ({ wins, draws }: Result['before'], outcome: string): number =>
    outcome === DRAWS ? draws : (wins[seatOf(outcome)] ?? 0);
  return (
    <Table className={classes.wins} horizontalSpacing={6}>
      <Table.Thead>
        <Table.Tr>
          {['Result', 'Before', 'After', 'Change'].map((heading) => (
            <Table.Th key={heading}>{heading}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {outcomesOf([{ ...before, teams }]).map((outcome) => {
          const change = countOf(after, outcome) - countOf(before, outcome);
          return (
            <Table.Tr key={outcome}>
              <Table.Th scope="row" fw={400}>
                <Group gap={6} wrap="nowrap">
                  <OutcomeMark outcome={outcome} />
                  {outcomeName(outcome)}
                </Group>
              </Table.Th>
              {[before, after].map((side, index) => (
                <Table.Td key={index}>{percent(countOf(side, outcome) / side.games, 1)}</Table.Td>
              ))}
              <Table.Td>
                {change > 0 && '+'}
                {change < 0 && '−'}
                {change === 0 ? 'None' : pluralize(Math.abs(change), 'game')}
              </Table.Td>
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}
