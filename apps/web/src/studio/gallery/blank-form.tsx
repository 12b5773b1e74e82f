import { Button, Paper, TextInput } from '@mantine/core';
import type { Blank } from './entries';
import classes from './gallery.module.css';

interface Props {
  readonly noun: string;
  readonly value: Blank;
  readonly onChange: (value: Blank) => void;
  readonly isBusy: boolean;
  readonly onSubmit: () => void;
  readonly onCancel: () => void;
}

const HINTS: Readonly<Record<string, Blank>> = {
  rule: { title: 'No corners', summary: 'Nobody may place in a corner.' },
  card: { title: 'Sentry', summary: 'An enemy cannot step into a corner.' },
};

export function BlankForm({ noun, value, onChange, isBusy, onSubmit, onCancel }: Props) {
  const bound = (key: keyof Blank) => ({
    value: value[key],
    placeholder: HINTS[noun]?.[key],
    required: true,
    withAsterisk: false,
    pattern: '.*\\S.*',
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...value, [key]: target.value }),
  });
  return (
    <Paper
      component="form"
      p="md"
      aria-label={`A ${noun} from nothing`}
      className={classes.blank}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <TextInput label={`Name of the ${noun}`} maxLength={40} autoFocus {...bound('title')} />
      <TextInput label="What it does, in a sentence" maxLength={300} {...bound('summary')} />
      <Button type="submit" loading={isBusy}>
        Start writing
      </Button>
      <Button variant="default" onClick={onCancel}>
        Cancel
      </Button>
    </Paper>
  );
}
