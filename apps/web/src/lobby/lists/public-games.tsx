import { Group, Paper, Tabs, TextInput, Title } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Armchair, Search } from 'lucide-react';
import { useState } from 'react';
import { usePlayer } from '../../session/player';
import { Empty } from '../../shell/states';
import { GameList } from './game-list';
import classes from './lists.module.css';
import { isInvited } from './player-status';
import { useGames, type Filter } from './use-games';

interface List {
  readonly label: string;
  readonly filter: Filter;
  readonly emptyTitle: string;
  readonly emptyText: string;
}

const LISTS: Readonly<Record<string, List>> = {
  Open: {
    label: 'Open games',
    filter: { status: 'waiting' },
    emptyTitle: 'No game has an open seat',
    emptyText: 'Choose “Play a friend” and list your game, for anyone to join it from here.',
  },
  Running: {
    label: 'Running games',
    filter: { status: 'playing' },
    emptyTitle: 'No game is under way',
    emptyText: 'Once one starts, you can watch it live.',
  },
  Recent: {
    label: 'Recent games',
    filter: { status: 'ended', origin: 'play' },
    emptyTitle: 'No game has ended yet',
    emptyText: 'Every finished game can be replayed, move by move.',
  },
  Imported: {
    label: 'Imported games',
    filter: { status: 'ended', origin: 'import' },
    emptyTitle: 'No games have been imported',
    emptyText: 'An admin can bring in tournament archives under Analytics.',
  },
};

export function PublicGames() {
  const [tab, setTab] = useState<string | null>('Open');
  const [text, setText] = useState('');
  const [search] = useDebouncedValue(text.trim(), 300);
  return (
    <Paper component="section" className={classes.panel} flex="1 0 auto">
      <Group px="md" py="sm" wrap="nowrap" justify="space-between">
        <Title order={2} size="h3">
          Games
        </Title>
        <TextInput
          type="search"
          flex="0 1 16rem"
          aria-label="Search games"
          placeholder="Search by player or label"
          maxLength={80}
          leftSection={<Search size={15} />}
          value={text}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Group>
      {search ? (
        <Games
          label="Games found"
          filter={{ search }}
          emptyTitle="No game matches"
          emptyText="Try a shorter part of a name."
        />
      ) : (
        <Tabs value={tab} onChange={setTab} keepMounted={false}>
          <Tabs.List grow>
            {Object.keys(LISTS).map((name) => (
              <Tabs.Tab key={name} value={name} px="xs">
                {name}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {Object.entries(LISTS).map(([name, list]) => (
            <Tabs.Panel key={name} value={name}>
              <Games {...list} />
            </Tabs.Panel>
          ))}
        </Tabs>
      )}
    </Paper>
  );
}

function Games({ label, filter, emptyTitle, emptyText }: List) {
  const me = usePlayer()?.id;
  const query = useGames(filter);
  const games = query.games
    // A game that was called off before its first move has nothing to watch.
    ?.filter(({ result, ply }) => result?.outcome !== 'void' || ply > 0)
    .sort((a, b) => Number(isInvited(b, me)) - Number(isInvited(a, me)));
  return (
    <GameList
      label={label}
      query={query}
      games={games}
      empty={
        <div className={classes.none}>
          <Armchair size={40} strokeWidth={1.25} />
          <Empty title={emptyTitle}>{emptyText}</Empty>
        </div>
      }
    />
  );
}
