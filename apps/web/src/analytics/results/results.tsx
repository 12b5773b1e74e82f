import { Checkbox, Group, Paper, Select, Stack, Table, Text } from '@mantine/core';
import { capitalised, type QueryOf, type Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ShareChart } from '../../charts/share-chart';
import { describeShare, outcomeName, outcomesOf, shareOf } from '../../charts/shares';
import { YearChart } from '../../charts/year-chart';
import { useVariants } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import { QueryView } from '../../shell/states';
import { pluralize, formatCount } from '../../shell/words';
import { Filter } from '../filter';
import { NoGames } from '../no-games';
import { listIn, useUrlParams } from '../use-url-params';

const GROUPINGS = ['year', 'variant', 'revision', 'origin', 'player'];
const INCLUDES = { bots: 'Games with bots', forks: 'Forks', overrides: 'Custom rules', void: 'Void games' };
const MAX_CHARTED = 12;

function labelOf({ player, variant, revision, origin, year }: Schemas['ResultGroupDto']): string {
  if (player) return isolated(player.name ?? 'Anonymous');
  return revision ? `${variant} r${revision}` : String(variant ?? origin ?? year ?? 'Undated');
}

export function Results() {
  const { client } = useStaff();
  const [params, change] = useUrlParams();
  const [by, variant, origin, include] = [
    params.get('by') ?? 'year',
    params.get('variant'),
    params.get('origin'),
    listIn(params.get('include')),
  ];
  // The server checks what the address says.
  const query = {
    groupBy: [by],
    variant: variant ? [variant] : undefined,
    origin: origin ?? undefined,
    include,
  } as QueryOf<'getResults'>;
  const results = useQuery({
    queryKey: ['analytics', 'results', query],
    queryFn: () => client.analytics.results(query),
    placeholderData: keepPreviousData,
  });
  const variants = useVariants().data?.variants.map(({ name }) => name) ?? [];
  return (
    <Stack>
      <Group align="flex-start" gap="sm">
        <Group gap="xs" grow w="34rem" maw="100%">
          <Select
            label="Group by"
            data={GROUPINGS}
            value={by}
            allowDeselect={false}
            onChange={(value) => change({ by: value })}
          />
          <Filter label="Variant" data={variants} value={variant} onChange={(value) => change({ variant: value })} />
          <Filter
            label="Origin"
            data={['play', 'import', 'fork']}
            value={origin}
            onChange={(value) => change({ origin: value })}
          />
        </Group>
        <Checkbox.Group label="Also count" value={include} onChange={(kinds) => change({ include: kinds.join(',') })}>
          <Group gap="sm" mt={8}>
            {Object.entries(INCLUDES).map(([kind, label]) => (
              <Checkbox key={kind} value={kind} label={label} />
            ))}
          </Group>
        </Checkbox.Group>
      </Group>
      <QueryView query={results}>
        {(answer) =>
          answer.games === 0 ? <NoGames title="No games to count" /> : <ResultsReport answer={answer} by={by} />
        }
      </QueryView>
    </Stack>
  );
}

function ResultsReport({ answer, by }: { answer: Schemas['ResultsDto']; by: string }) {
  const groups = answer.groups.map((group) => ({ ...group, label: labelOf(group) }));
  const outcomes = outcomesOf(groups);
  const dated = groups.filter(({ year }) => typeof year === 'number');
  const isTrend = dated.length > 3;
  return (
    <Paper p="md">
      {isTrend ? (
        <YearChart label="Results by year" groups={dated} />
      ) : (
        <ShareChart label={`Results by ${by}`} groups={groups.slice(0, MAX_CHARTED)} />
      )}
      <Text size="sm" c="dimmed" my="sm">
        {pluralize(answer.games, 'game')}, as of event {formatCount(answer.asOf)}.
        {by === 'player' && ' A player’s wins are among their own games in that seat.'}
        {!isTrend && groups.length > MAX_CHARTED && ` The chart shows ${MAX_CHARTED} of the ${groups.length} groups.`}
      </Text>
      <Table.ScrollContainer minWidth={840} type="native" tabIndex={0}>
        <Table
          aria-label="Results"
          layout="fixed"
          style={{ overflowWrap: 'anywhere' }}
          data={{
            head: [capitalised(by), 'Games', ...outcomes.map(outcomeName)],
            body: groups.map((group) => [
              group.label,
              formatCount(group.games),
              ...outcomes.map((outcome) => describeShare(shareOf(group, outcome))),
            ]),
          }}
        />
      </Table.ScrollContainer>
    </Paper>
  );
}
