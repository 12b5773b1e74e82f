import { Badge, Group, NativeSelect, Paper, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { QueryOf, Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { PlayerName } from '../session/player-name';
import { useStaff } from '../session/staff';
import { ShowMore } from '../shell/show-more';
import { Empty, ErrorAlert, Loading } from '../shell/states';
import { describeTime } from '../shell/words';
import { PlayerActions } from './player-actions';
import { Row, Rows } from './rows';

const FILTERS: Readonly<Record<string, QueryOf<'searchPlayers'>>> = {
  'Guests and logins': { kind: ['guest', 'login'] },
  Logins: { kind: ['login'] },
  Guests: { kind: ['guest'] },
  Suspended: { suspended: true },
  Imported: { kind: ['imported'] },
};
const PAGE = 50;
const TYPING_MS = 250;

function describeLogin({ username, kind }: Schemas['PlayerAccountDto']): string {
  if (username !== null) return `Signs in as ${isolated(username)}`;
  return kind === 'imported' ? 'From an imported game' : 'Guest';
}

export function PlayerList() {
  const { client } = useStaff();
  const [text, setText] = useState('');
  const [shown, setShown] = useState('Guests and logins');
  // A tag is shown after a #, and may be copied with it.
  const [search] = useDebouncedValue(text.trim().replace(/^#(?=[0-9a-f]{6}$)/i, ''), TYPING_MS);
  const query = useInfiniteQuery({
    queryKey: ['admin-players', shown, search],
    queryFn: ({ pageParam }) =>
      client.players.search({
        ...FILTERS[shown],
        ...(search && { search }),
        ...(pageParam && { after: pageParam }),
        limit: PAGE,
      }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const players = query.data?.pages.flatMap((page) => page.players);
  return (
    <>
      <Group gap="xs">
        <TextInput
          type="search"
          aria-label="Search players"
          placeholder="Name, username, tag or id"
          leftSection={<Search size={16} />}
          flex="1 1 14rem"
          value={text}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
        />
        <NativeSelect
          aria-label="Kind of player"
          data={Object.keys(FILTERS)}
          value={shown}
          onChange={({ currentTarget }) => setShown(currentTarget.value)}
        />
      </Group>
      {query.isError && <ErrorAlert error={query.error} onRetry={() => void query.refetch()} />}
      {query.isPending && <Loading />}
      {players?.length === 0 && (
        <Paper>
          <Empty title="No player matches" />
        </Paper>
      )}
      {players && players.length > 0 && (
        <Rows label="Players">
          {players.map((player) => (
            <Row
              key={player.id}
              name={
                <>
                  <PlayerName player={player} tag link />
                  {player.suspended && (
                    <Badge color="red" size="sm" tt="none">
                      Suspended
                    </Badge>
                  )}
                </>
              }
              facts={[describeLogin(player), `since ${describeTime(player.createdAt)}`]}
            >
              <PlayerActions player={player} onChange={query.refetch} />
            </Row>
          ))}
        </Rows>
      )}
      <ShowMore query={query} />
    </>
  );
}
