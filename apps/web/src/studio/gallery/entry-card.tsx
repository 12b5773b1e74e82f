import { Checkbox, Text } from '@mantine/core';
import { useId } from 'react';
import { listed } from '../../shell/words';
import { KINDS, type Entry } from './entries';
import classes from './gallery.module.css';
import { Picture } from './picture';

interface Props {
  readonly entry: Entry;
  readonly isPicked: boolean;
  readonly clashes: boolean;
  readonly onToggle: () => void;
  /** Takes Enter, which saves tabbing past every other card. */
  readonly onSubmit: () => void;
}

export function EntryCard({ entry, isPicked, clashes, onToggle, onSubmit }: Props) {
  const id = useId();
  const needs = Object.keys(entry.needs);
  const origin = [entry.variant && `From ${entry.variant}.`, needs.length > 0 && `Brings ${listed(needs)}.`];
  return (
    <label className={classes.entry} data-clashes={clashes || undefined}>
      <Picture entry={entry} />
      <span className={classes.about}>
        <span className={classes.heading}>
          <Text span fw={600} id={`${id}-title`}>
            {entry.title}
          </Text>
          <Checkbox
            checked={isPicked}
            onChange={onToggle}
            onKeyDown={({ key, repeat }) => key === 'Enter' && !repeat && onSubmit()}
            aria-labelledby={`${id}-title`}
            aria-describedby={id}
          />
        </span>
        <Text span size="sm" lh={1.35} id={id}>
          {entry.summary}
        </Text>
        <span className={classes.kinds}>
          {entry.kinds.map((kind) => (
            <span key={kind} title={KINDS[kind].meaning}>
              {KINDS[kind].label}
            </span>
          ))}
        </span>
      </span>
      <Text span size="xs" c="dimmed" className={classes.caption}>
        {[entry.picture.caption?.replace(/(?<![.!?])$/, '.'), ...origin].filter(Boolean).join(' ')}
      </Text>
    </label>
  );
}
