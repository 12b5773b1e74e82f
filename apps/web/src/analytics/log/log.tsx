import { Alert, Button, Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import type { LogEvent } from '@outflank/client';
import { SINGLE_PRESS } from '../../shell/single-press';
import { Empty, messageOf, QueryView } from '../../shell/states';
import { formatCount } from '../../shell/words';
import { Filter } from '../filter';
import { useUrlParams } from '../use-url-params';
import { dayOf, EventRow } from './event-row';
import { eventTypesWith } from './event-types';
import type { Listing } from './listing';
import { useListing } from './use-listing';

/** Takes the separators that the list writes in its numbers. */
function sequenceIn(text: string): number | null {
  const digits = text.replace(/[,\s]/g, '');
  return /^\d{1,15}$/.test(digits) && Number(digits) > 0 ? Number(digits) : null;
}

export function Log() {
  const [params, change] = useUrlParams();
  const type = params.get('type');
  const typed = params.get('before') ?? '';
  const before = sequenceIn(typed);
  const { query, older, isLive, isOverdue, pause, resume } = useListing(type, before);
  const types = eventTypesWith([...(type ? [type] : []), ...(query.data?.events.map((each) => each.type) ?? [])]);
  const fault = isOverdue ? 'The server does not answer.' : query.data && query.error && messageOf(query.error);
  const goLive = (): void => {
    change({ before: null });
    resume();
  };
  return (
    <Stack>
      <Group gap="xs" align="flex-start">
        <Filter
          searchable
          flex="1 1 9rem"
          maw={260}
          aria-label="Type"
          placeholder="All types"
          data={types}
          value={type}
          onChange={(value) => change({ type: value })}
        />
        <TextInput
          w={150}
          inputMode="numeric"
          aria-label="Before event number"
          placeholder="Before event no."
          value={typed}
          error={typed !== '' && before === null && 'Give an event’s number.'}
          onChange={({ target }) => change({ before: target.value })}
        />
        <Button
          variant="default"
          disabled={older.isPending}
          {...SINGLE_PRESS}
          onClick={isLive ? () => void pause() : goLive}
        >
          {isLive ? 'Pause' : 'Resume'}
        </Button>
        <Text role="status" size="sm" lh="36px" c={fault ? 'var(--mantine-color-error)' : 'dimmed'}>
          {fault ? `Not live. ${fault} Trying again…` : isLive ? query.data && 'Live' : 'Paused'}
        </Text>
      </Group>
      <QueryView query={query}>
        {(listing) => (
          <>
            <Notices listing={listing} onJump={(sequence) => change({ before: String(sequence) })} />
            {listing.events.length > 0 ? (
              <Events events={listing.events} />
            ) : (
              <Empty title={type ? 'No events of this type' : 'No events'}>
                {isLive && 'New ones appear here as they happen.'}
              </Empty>
            )}
            <Group justify="center" gap="xs">
              <Text size="sm" c="dimmed">
                {listing.nextBefore === null
                  ? 'There is nothing older.'
                  : `The list goes back to event ${formatCount(listing.nextBefore)}.`}
              </Text>
              {listing.nextBefore !== null && (
                <Button variant="default" onClick={() => older.isPending || older.mutate(listing)}>
                  {older.isPending ? 'Loading…' : 'Show older'}
                </Button>
              )}
            </Group>
          </>
        )}
      </QueryView>
    </Stack>
  );
}

function Notices({ listing, onJump }: { listing: Listing; onJump: (before: number) => void }) {
  const { burst, nextBefore, wasRestored } = listing;
  return (
    <>
      {wasRestored && <Alert color="yellow">The log was restored from a backup, so the list has started again.</Alert>}
      {burst && nextBefore !== null && nextBefore > burst.first && (
        <Alert color="yellow">
          <Group justify="space-between" gap="xs">
            {formatCount(burst.last - burst.first + 1)} events arrived at once, from {formatCount(burst.first)} to{' '}
            {formatCount(burst.last)}. The newest are listed, and “Show older” has the rest.
            <Button variant="default" size="xs" onClick={() => onJump(burst.first)}>
              Go to before them
            </Button>
          </Group>
        </Alert>
      )}
    </>
  );
}

function Events({ events }: { events: readonly LogEvent[] }) {
  const days = events.map(dayOf);
  return (
    <Paper component="ol" aria-label="Events" p="sm" m={0} style={{ listStyle: 'none' }}>
      {events.map((event, at) => (
        <EventRow key={event.sequence} event={event} day={days[at] === days[at - 1] ? null : dayOf(event)} />
      ))}
    </Paper>
  );
}
