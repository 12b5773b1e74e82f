import { Input, SegmentedControl, type SegmentedControlItem } from '@mantine/core';
import { useId } from 'react';

interface Props {
  readonly label: string;
  readonly data: SegmentedControlItem[];
  readonly value: string | undefined;
  readonly onChange: (value: string) => void;
  /** Says what the chosen one means. */
  readonly note?: string | undefined;
}

/** A labelled choice among a few options that are all visible. */
export function SegmentedChoice({ label, note, ...control }: Props) {
  const id = useId();
  return (
    <div>
      <Input.Label labelElement="div" id={id}>
        {label}
      </Input.Label>
      <SegmentedControl fullWidth aria-labelledby={id} aria-describedby={note && `${id}note`} {...control} />
      {note && (
        <Input.Description id={`${id}note`} mt={5}>
          {note}
        </Input.Description>
      )}
    </div>
  );
}
