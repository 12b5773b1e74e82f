import { Paper, Tabs, TextInput, Title } from '@mantine/core';
import type { Tournament } from '@outflank/client';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { usePlayer } from '../../session/player';
import type { Organise } from '../organiser/use-organiser';
import { nameIn } from '../roster';
import { CrossTable } from './cross-table';
import { Pairings } from './pairings';
import { Standings } from './standings';

const VIEWS = [
  { value: 'pairings', label: 'Pairings', View: Pairings },
  { value: 'standings', label: 'Standings', View: Standings },
  { value: 'cross-table', label: 'Cross table', View: CrossTable },
];

/** Fewer are found at a glance. */
const SEARCH_FROM = 25;

export function Views({ tournament, organise }: { tournament: Tournament; organise: Organise | null }) {
  const { status, round, standings } = tournament;
  const [query, setQuery] = useSearchParams();
  const [search, setSearch] = useState('');
  const usual = status === 'playing' ? 'pairings' : 'standings';
  const view = VIEWS.find(({ value }) => value === query.get('view'))?.value ?? usual;
  const canSearch = standings.length >= SEARCH_FROM;
  const wanted = canSearch ? search.trim().toLowerCase() : '';
  const isWanted = (id: string): boolean => nameIn(tournament, id).toLowerCase().includes(wanted);
  const props = { tournament, organise, isWanted, me: usePlayer()?.id };
  const searchField = canSearch && (
    <TextInput
      type="search"
      aria-label="Find a player"
      placeholder="Find a player"
      leftSection={<Search size={15} />}
      mb="sm"
      error={wanted !== '' && !standings.some(({ player }) => isWanted(player.id)) && 'No player has such a name.'}
      value={search}
      onChange={({ currentTarget }) => setSearch(currentTarget.value)}
    />
  );

  if (round === 0)
    return (
      <Paper component="section" p="md">
        <Title order={2} size="h3" mb="xs">
          Players
        </Title>
        {searchField}
        <Standings {...props} />
      </Paper>
    );
  return (
    <Paper>
      <Tabs value={view} onChange={(next) => setQuery({ view: next ?? usual }, { replace: true })} keepMounted={false}>
        <Tabs.List grow>
          {VIEWS.map(({ value, label }) => (
            <Tabs.Tab key={value} value={value} py="sm" px="xs">
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {VIEWS.map(({ value, View }) => (
          <Tabs.Panel key={value} value={value} p={{ base: 'xs', sm: 'md' }}>
            {searchField}
            <View {...props} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Paper>
  );
}
