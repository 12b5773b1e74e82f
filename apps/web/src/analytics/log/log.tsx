import { Button, Code, Group, Paper, Stack, Text } from '@mantine/core';
import type { LogEvent, OutflankClient } from '@outflank/client';
import { printable, printableLines } from '@outflank/safe-text';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useStaff } from '../../session/staff';
import { Empty, QueryView } from '../../shell/states';
import { formatCount } from '../../shell/words';
import { Filter } from '../filter';
import { GameLink } from '../game-link';
import { useUrlParams } from '../use-url-params';
import { eventTypesWith } from './event-types';

const MAX_SHOWN = 100;
/** How far back a filter looks. It is one page of the feed. */
const MAX_SEARCHED = 1000;
/** More characters of an event's data than its line has room for. */
const DATA_PREVIEW_LENGTH = 200;
/** No event is this late, so the feed answers with only its head and the cursor there. */
const END = { from: '9999-01-01T00:00:00Z', limit: 1 };

interface Tail {
  readonly head: number;
  readonly events: readonly LogEvent[];
}

/** Reads only the end of the log, however much was added since the last poll, so it never falls behind. */
async function tailAfter(
  { feed }: OutflankClient,
  type: string | null,
  last: Tail = { head: 0, events: [] },
): Promise<Tail> {
  const { head } = await feed.page(END);
  if (head === last.head) return last;
  const known = head > last.head ? last : { head: 0, events: [] };
  const start = Math.max(known.head, head - (type ? MAX_SEARCHED : MAX_SHOWN));
  const after = start > 0 ? (await feed.page({ ...END, asOf: start })).next : undefined;
  const { events } = await feed.page({ after, asOf: head, limit: MAX_SEARCHED, type: type ? [type] : undefined });
  return { head, events: [...events.reverse(), ...known.events].slice(0, MAX_SHOWN) };
}

export function Log() {
  const { client } = useStaff();
  const [params, change] = useUrlParams();
  const [isPaused, setPaused] = useState(false);
  const type = params.get('type');
  const tail = useQuery({
    queryKey: ['tail', type],
    queryFn: ({ client: queries, queryKey }) => tailAfter(client, type, queries.getQueryData<Tail>(queryKey)),
    refetchInterval: !isPaused && 1000,
    refetchOnWindowFocus: !isPaused,
  });
  const types = eventTypesWith([...(type ? [type] : []), ...(tail.data?.events.map((each) => each.type) ?? [])]);
  return (
    <Stack>
      <Group gap="xs">
        <Filter
          searchable
          flex={1}
          maw={260}
          aria-label="Type"
          placeholder="All types"
          data={types}
          value={type}
          onChange={(value) => change({ type: value })}
        />
        <Button variant="default" onClick={() => setPaused(!isPaused)}>
          {isPaused ? 'Resume' : 'Pause'}
        </Button>
      </Group>
      <QueryView query={tail}>
        {({ events }) =>
          events.length === 0 ? (
            <Empty title="No recent events">
              {type && `None of the last ${formatCount(MAX_SEARCHED)} is of this type. `}New ones appear here as they
              happen.
            </Empty>
          ) : (
            <Paper component="ol" aria-label="Events" p="sm" m={0} style={{ listStyle: 'none' }}>
              {events.map((event) => (
                <EventRow key={event.sequence} event={event} />
              ))}
            </Paper>
          )
        }
      </QueryView>
    </Stack>
  );
}

function EventRow({ event }: { event: LogEvent }) {
  const [isOpen, setOpen] = useState(false);
  const [kind, id = ''] = event.stream.split('/');
  return (
    <li>
      <Group gap="xs" py={3} fz="sm" wrap="nowrap">
        <Text inherit c="dimmed" miw="5em" flex="none" visibleFrom="sm">
          {formatCount(event.sequence)}
        </Text>
        <Text inherit c="dimmed" flex="none" style={{ fontVariantNumeric: 'tabular-nums' }}>
          {new Date(event.at).toLocaleTimeString([], { hourCycle: 'h23' })}
        </Text>
        <Button
          variant="default"
          size="compact-sm"
          miw={144}
          flex="none"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {event.type}
        </Button>
        <Text inherit truncate w="8.5em" flex={{ base: 1, sm: 'none' }}>
          {kind === 'game' ? <GameLink id={id}>Game {id.slice(-8)}</GameLink> : id}
        </Text>
        <Text size="xs" c="dimmed" ff="monospace" truncate flex={1} visibleFrom="sm">
          {printable(JSON.stringify(event.data)).slice(0, DATA_PREVIEW_LENGTH)}
        </Text>
      </Group>
      {isOpen && (
        <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {printableLines(JSON.stringify(event, null, 2))}
        </Code>
      )}
    </li>
  );
}
