import { Text } from '@mantine/core';
import type { GameEvent } from '@outflank/client';
import classes from './game.module.css';

/** The game as the log has it. */
export function EventList({ events }: { events: readonly GameEvent[] }) {
  return events.map(({ state: _, ...event }) => (
    <details key={event.version} className={classes.event}>
      <summary>
        <Text span inherit c="dimmed">
          {event.version}
        </Text>{' '}
        {event.type}
      </summary>
      <pre>{JSON.stringify(event, null, 2)}</pre>
    </details>
  ));
}
