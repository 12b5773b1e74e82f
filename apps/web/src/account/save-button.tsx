import { Button, Group, Text } from '@mantine/core';

interface Props {
  readonly state: { readonly isPending: boolean; readonly isDone: boolean };
  /** What it says after a success, until the form is edited again. */
  readonly done: string;
  readonly children: string;
}

export function SaveButton({ state: { isPending, isDone }, done, children }: Props) {
  return (
    <Group gap="sm">
      <Button type="submit" loading={isPending}>
        {children}
      </Button>
      <Text size="sm" role="status">
        {isDone && done}
      </Text>
    </Group>
  );
}
