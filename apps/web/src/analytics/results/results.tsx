import { Checkbox, Group, Select, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { QueryOf } from '@outflank/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useVariants } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import { Empty, Loading, QueryView } from '../../shell/states';
import { Filter } from '../filter';
import { NoGames } from '../no-games';
import { listIn, useUrlParams } from '../use-url-params';
import { pageIn, PLAYERS_A_PAGE, PlayerControls } from './player-controls';
import { ResultsReport } from './report';

const GROUPINGS = ['year', 'variant', 'revision', 'origin', 'player'];
const INCLUDES = {
  bots: 'Games with bots',
  forks: 'Forks',
  overrides: 'Custom rules',
  xot: 'XOT games',
  void: 'Void games',
};
const TYPING_MS = 250;

export function Results() {
  const { client } = useStaff();
  const [params, change] = useUrlParams();
  const [by, variant, origin] = [params.get('by') ?? 'year', params.get('variant'), params.get('origin')];
  const ticked = listIn(params.get('include'));
  // Asking for forks alone would otherwise count nothing.
  const include = origin === 'fork' ? [...new Set([...ticked, 'forks'])] : ticked;
  const [typed, page] = [params.get('search') ?? '', pageIn(params.get('page'))];
  const search = typed.trim();
  const [settled] = useDebouncedValue(search, TYPING_MS);
  const choose = (changes: Record<string, string | null>) => change({ ...changes, page: null });

  // The server checks what the address says.
  const query = {
    groupBy: [by],
    variant: variant ? [variant] : undefined,
    origin: origin ?? undefined,
    include,
    ...(by === 'player' && {
      players: PLAYERS_A_PAGE,
      offset: (page - 1) * PLAYERS_A_PAGE,
      search: search || undefined,
    }),
  } as QueryOf<'getResults'>;
  const results = useQuery({
    queryKey: ['analytics', 'results', query],
    queryFn: () => client.analytics.results(query),
    enabled: search === settled,
    // Only so that the pager stays, and keeps the focus, while a page loads.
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
            onChange={(value) => choose({ by: value })}
          />
          <Filter label="Variant" data={variants} value={variant} onChange={(value) => choose({ variant: value })} />
          <Filter
            label="Origin"
            data={['play', 'import', 'fork']}
            value={origin}
            onChange={(value) => choose({ origin: value })}
          />
        </Group>
        <Checkbox.Group label="Also count" value={include} onChange={(kinds) => choose({ include: kinds.join(',') })}>
          <Group gap="sm" mt={8}>
            {Object.entries(INCLUDES).map(([kind, label]) => (
              <Checkbox key={kind} value={kind} label={label} disabled={kind === 'forks' && origin === 'fork'} />
            ))}
          </Group>
        </Checkbox.Group>
      </Group>
      {by === 'player' && (
        <PlayerControls
          search={typed}
          page={page}
          total={results.data?.totalPlayers ?? 0}
          isLoading={results.isPlaceholderData}
          onSearch={(text) => choose({ search: text })}
          onPage={(chosen) => change({ page: chosen > 1 ? String(chosen) : null })}
        />
      )}
      <QueryView query={results}>
        {(answer) => {
          if (results.isPlaceholderData) return <Loading />;
          if (answer.games === 0) return <NoGames title="No games to count" />;
          if (answer.groups.length > 0) return <ResultsReport answer={answer} by={by} />;
          if (answer.totalPlayers) return <Empty title="The list of players ends before this page" />;
          return <Empty title={search ? 'No player of these games has such a name' : 'These games name no players'} />;
        }}
      </QueryView>
    </Stack>
  );
}
