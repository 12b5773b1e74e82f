import { Group, Text, Tooltip, UnstyledButton } from '@mantine/core';
import { Check, Equal, Minus, X } from 'lucide-react';
import { nameOfExample, ruleName, STATUS_WORDS, type Example } from './examples';
import classes from './examples.module.css';

const ICONS = { holds: Check, differs: Equal, fails: X, unplayed: Minus };

interface Props {
  readonly examples: readonly Example[];
  /** False while the YAML has an error, which hides its examples. */
  readonly isRead: boolean;
  readonly onShow: (example: Example) => void;
}

/** A green or red button for each example, which opens it on the board. */
export function ExampleStrip({ examples, isRead, onShow }: Props) {
  const rules = [...new Set(examples.map(({ rule }) => rule))];
  return (
    <Group role="group" aria-label="Examples" gap="xs" className={classes.strip}>
      {rules.length === 0 && (
        <Text size="sm" c="dimmed" lh="1.5rem">
          {isRead ? 'No examples yet. Play, then keep one.' : 'Examples wait for sound YAML.'}
        </Text>
      )}
      {rules.map((rule) => (
        <Group key={rule} gap={4}>
          <Text size="sm" c="dimmed" mr={2}>
            {rules.length > 1 ? ruleName(rule) : 'Examples'}
          </Text>
          {examples
            .filter((example) => example.rule === rule)
            .map((example) => {
              const { status, index } = example;
              const [Icon, label] = [ICONS[status], `${nameOfExample(example)} (${STATUS_WORDS[status]})`];
              return (
                <Tooltip
                  key={index}
                  label={label}
                  multiline
                  maw={320}
                  events={{ hover: true, focus: true, touch: false }}
                >
                  <UnstyledButton
                    className={classes.chip}
                    data-status={status}
                    aria-label={label}
                    disabled={status === 'unplayed'}
                    onClick={() => onShow(example)}
                  >
                    <Icon size={13} strokeWidth={3} />
                    {index + 1}
                  </UnstyledButton>
                </Tooltip>
              );
            })}
        </Group>
      ))}
    </Group>
  );
}
