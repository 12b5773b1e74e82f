import { Button, Code, Group, Text } from '@mantine/core';
import type { LogEvent } from '@outflank/client';
import { printable, printableLines } from '@outflank/safe-text';
import { memo, useState } from 'react';
import { formatCount } from '../../shell/words';
import { GameLink } from '../game-link';

/** More characters of an event's data than its line has room for. */
const DATA_PREVIEW_LENGTH = 200;

const TIME = new Intl.DateTimeFormat([], { timeStyle: 'medium', hourCycle: 'h23' });
const DAY = new Intl.DateTimeFormat([], { dateStyle: 'medium' });

export const dayOf = ({ at }: LogEvent): string => DAY.format(new Date(at));

/** `day` heads the row where it is the first of that day. */
export const EventRow = memo(function EventRow({ event, day }: { event: LogEvent; day: string | null }) {
  const [isOpen, setOpen] = useState(false);
  const [kind, id = ''] = event.stream.split('/');
  return (
    <li>
      {day && (
        <Text size="xs" fw={600} c="dimmed" py={4}>
          {day}
        </Text>
      )}
      <Group gap="xs" py={3} fz="sm" wrap="nowrap">
        <Text inherit c="dimmed" miw="5em" flex="none" visibleFrom="sm">
          {formatCount(event.sequence)}
        </Text>
        <Text inherit c="dimmed" flex="none" style={{ fontVariantNumeric: 'tabular-nums' }}>
          {TIME.format(new Date(event.at))}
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
});
