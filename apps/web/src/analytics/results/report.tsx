import { Paper, Table, Text } from '@mantine/core';
import { capitalised, type Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { ShareChart } from '../../charts/share-chart';
import { describeShare, outcomeName, outcomesOf, shareOf } from '../../charts/shares';
import { YearChart } from '../../charts/year-chart';
import { formatCount, pluralize } from '../../shell/words';

const MAX_CHARTED = 12;

function labelOf({ player, variant, revision, origin, year }: Schemas['ResultGroupDto']): string {
  if (player) return isolated(player.name ?? 'Anonymous');
  return revision ? `${variant} r${revision}` : String(variant ?? origin ?? year ?? 'Undated');
}

export function ResultsReport({ answer, by }: { answer: Schemas['ResultsDto']; by: string }) {
  const groups = answer.groups.map((group) => ({ ...group, label: labelOf(group) }));
  const outcomes = outcomesOf(groups);
  const dated = groups.flatMap(({ year, ...group }) => (typeof year === 'number' ? { ...group, year } : []));
  const undated = groups.find(({ year }) => year === null);
  const hasTies = Object.entries(answer.drawn).some(
    ([seat, drawn]) => drawn < answer.draws && answer.played[seat] === answer.games,
  );
  const isTrend = dated.length > 3;
  const chart = isTrend ? (
    <YearChart label="Results by year" groups={dated} />
  ) : (
    <ShareChart label={`Results by ${by}`} groups={groups.slice(0, MAX_CHARTED)} />
  );
  const table = (
    <Table.ScrollContainer minWidth={148 + 60 * outcomes.length} type="native" tabIndex={0}>
      <Table
        aria-label="Results"
        layout="fixed"
        horizontalSpacing={4}
        fz={{ base: 'xs', sm: 'sm' }}
        style={{ overflowWrap: 'anywhere' }}
      >
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={{ base: 88, sm: 'auto' }}>{capitalised(by)}</Table.Th>
            <Table.Th w={{ base: 60, sm: 'auto' }}>Games</Table.Th>
            {outcomes.map(outcomeName).map((name) => (
              <Table.Th key={name}>{name}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {groups.map((group, row) => (
            <Table.Tr key={row}>
              <Table.Td>{group.label}</Table.Td>
              <Table.Td>{formatCount(group.games)}</Table.Td>
              {outcomes.map((outcome) => (
                <Table.Td key={outcomeName(outcome)}>{describeShare(shareOf(group, outcome))}</Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
  // Players are looked up by name, and their chart is taller than a screen.
  const [above, below] = by === 'player' ? [table, chart] : [chart, table];
  return (
    <Paper p="md">
      {above}
      <Text size="sm" c="dimmed" my="sm">
        {pluralize(answer.games, 'game')} in all, as of event {formatCount(answer.asOf)}.
        {by === 'player' &&
          ' A player’s wins are among their own games in that seat, and a game against oneself counts once.'}
        {hasTies && ' Among more than two sides, a draw is a tie for first, and a loss for the rest.'}
        {isTrend && undated && ` The chart leaves out ${pluralize(undated.games, 'undated game')}.`}
        {!isTrend && groups.length > MAX_CHARTED && ` The chart shows the first ${MAX_CHARTED} rows of the table.`}
      </Text>
      {below}
    </Paper>
  );
}
