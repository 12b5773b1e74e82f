import { Group, Pagination, Text, TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { formatCount, pluralize } from '../../shell/words';

export const PLAYERS_A_PAGE = 50;

/** The page that an address names, from 1. */
export const pageIn = (text: string | null): number => (/^[1-9]\d{0,6}$/.test(text ?? '') ? Number(text) : 1);

interface Props {
  readonly search: string;
  readonly page: number;
  /** Of the players who match. While loading, it is that of the answer before. */
  readonly total: number;
  readonly isLoading: boolean;
  readonly onSearch: (text: string) => void;
  readonly onPage: (page: number) => void;
}

/** Searches and pages the players, and says which of them are shown. */
export function PlayerControls({ search, page, total, isLoading, onSearch, onPage }: Props) {
  const [first, last] = [(page - 1) * PLAYERS_A_PAGE + 1, Math.min(page * PLAYERS_A_PAGE, total)];
  const pages = Math.ceil(total / PLAYERS_A_PAGE);
  const range = pages > 1 && first <= last ? `${formatCount(first)}–${formatCount(last)} of ` : '';
  return (
    <Group gap="sm">
      <TextInput
        type="search"
        aria-label="Find a player"
        placeholder="Find a player"
        leftSection={<Search size={16} />}
        w={{ base: '100%', xs: '16rem' }}
        maxLength={80}
        value={search}
        onChange={(event) => onSearch(event.currentTarget.value)}
      />
      <Text size="sm" role="status" flex="1 1 auto" mih="1lh">
        {!isLoading &&
          total > 0 &&
          `${range}${pluralize(total, 'player')}${total > 1 ? ', those with the most games first' : ''}`}
      </Text>
      {total > 0 && (pages > 1 || page > 1) && (
        <Pagination
          component="nav"
          aria-label="Pages of players"
          gap={4}
          total={pages}
          value={page}
          onChange={onPage}
          getItemProps={(each) => ({ 'aria-label': `Page ${each}` })}
          getControlProps={(control) => ({ 'aria-label': control === 'next' ? 'Next page' : 'Previous page' })}
        />
      )}
    </Group>
  );
}
