import { Button, Menu, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import { createContext } from 'react';
import type { Part } from './schema';

/** Adds a part to one of the draft's own rules, and opens the YAML there. */
export const AddToRule = createContext<(key: string, part: Part) => void>(() => undefined);

interface Props {
  readonly parts: readonly Part[];
  /** Says where it will go, if that is not plain. */
  readonly heading?: string;
  readonly disabled?: boolean;
  readonly onAdd: (part: Part) => void;
}

export function AddPart({ parts, heading, disabled = false, onAdd }: Props) {
  return (
    // The focus goes on to the new part. The menu closes at once, so that a double click adds only one.
    <Menu
      position="bottom-start"
      width="min(24rem, 92vw)"
      shadow="md"
      returnFocus={false}
      hideDetached={false}
      transitionProps={{ duration: 0 }}
      middlewares={{ flip: { fallbackStrategy: 'bestFit' }, shift: true, size: { padding: 8 } }}
    >
      <Menu.Target>
        <Button variant="default" size="compact-sm" leftSection={<Plus size={14} />} disabled={disabled}>
          Add a part
        </Button>
      </Menu.Target>
      <Menu.Dropdown style={{ overflowY: 'auto' }}>
        {heading && <Menu.Label>{heading}</Menu.Label>}
        {parts.map((part) => (
          <Menu.Item key={part.title} py={4} onClick={() => onAdd(part)}>
            <Text size="sm" fw={600}>
              {part.title}
            </Text>{' '}
            <Text size="xs" c="dimmed">
              {part.summary}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
