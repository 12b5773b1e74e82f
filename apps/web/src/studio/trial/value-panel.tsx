import { capitalised } from '@outflank/client';
import { Group, NativeSelect, Text, UnstyledButton } from '@mantine/core';
import { TextWithCode } from '../../forms/text-with-code';
import { captionOf, holdsPlaces, summaryOf } from './shown-part';
import type { Value } from './use-value';
import classes from './value.module.css';

interface Props {
  readonly value: Value | null;
  /** `square` or `space`. */
  readonly placeWord: string;
  /** Takes the seat, move or square to show a value for. */
  readonly onCase: (name: string) => void;
}

/** The expression at the cursor and its parts there, each with its type and value. One is on the board. */
export function ValuePanel({ value, placeWord, onCase }: Props) {
  const { source = '', fault, parts = [], shown } = value ?? {};
  const caption = shown && captionOf(shown, placeWord);
  return (
    <section aria-label="Value at the cursor" className={classes.panel}>
      {parts.length === 0 && (
        <Text size="sm" c="dimmed">
          <TextWithCode>{fault ?? 'Put the cursor in an expression to see its value on the board.'}</TextWithCode>
        </Text>
      )}
      {parts.map((part, index) => (
        <UnstyledButton
          key={index}
          className={classes.part}
          aria-pressed={part === shown}
          onClick={() => value?.onPart(part)}
        >
          <code className={classes.source}>{source.slice(part.span.start, part.span.end)}</code>
          <span className={classes.type}>{part.type}</span>
          <span className={classes.summary}>{summaryOf(part, value?.caseOf(part))}</span>
        </UnstyledButton>
      ))}
      {shown && caption && (
        <Group gap="xs" wrap="nowrap" justify="space-between" mt={2}>
          <Text size="xs" c="dimmed">
            <TextWithCode>{caption}</TextWithCode>
          </Text>
          {holdsPlaces(shown) && shown.cases.some(({ text }) => text !== shown.cases[0]?.text) && (
            <NativeSelect
              size="xs"
              flex="none"
              aria-label="Show it for"
              data={shown.cases.map(({ of }) => ({
                value: of,
                label: `For ${shown.by === 'seat' ? capitalised(of) : of}`,
              }))}
              value={value?.caseOf(shown)?.of}
              onChange={({ currentTarget }) => onCase(currentTarget.value)}
            />
          )}
        </Group>
      )}
    </section>
  );
}
