import type { Schemas } from '@outflank/client';
import { Button, NativeSelect, Stack } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useStaff } from '../../session/staff';
import { SINGLE_PRESS } from '../../shell/single-press';
import { notifyFailure } from '../../shell/states';
import { ruleName, type Example } from '../examples/examples';

interface Props {
  readonly game: Schemas['TrialGameDto'];
  /** The keys of the rules that could take it, the likeliest first. */
  readonly rules: readonly string[];
  /** The example that the trial shows, if that does not hold. */
  readonly failing: Example | undefined;
  readonly isReady: boolean;
  /** Writes it into the draft, and says what it did. */
  readonly onExample: (rule: string, example: Record<string, unknown>, instead?: Example) => string;
}

export function KeepExample({ game, rules, failing, isReady, onExample }: Props) {
  const { client } = useStaff();
  const [chosen, setChosen] = useState<string>();
  const rule = failing?.rule ?? rules.find((key) => key === chosen) ?? rules[0] ?? '';
  const keep = useMutation({
    mutationFn: async (asked: { rule: string; instead: Example | undefined }) => ({
      ...asked,
      ...(await client.trials.example({ ...game, rule: asked.rule })),
    }),
    onSuccess: (made) => notifications.show({ message: onExample(made.rule, made.example, made.instead) }),
    onError: notifyFailure,
  });
  return (
    <Stack gap={6} {...SINGLE_PRESS}>
      {rules.length > 1 && !failing && (
        <NativeSelect
          size="xs"
          aria-label="The rule that gets the example"
          data={rules.toSorted().map((key) => ({ value: key, label: `Example of ${ruleName(key)}` }))}
          value={rule}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        />
      )}
      <Button
        size="xs"
        disabled={!isReady}
        aria-busy={keep.isPending}
        onClick={() => !keep.isPending && keep.mutate({ rule, instead: failing })}
      >
        {failing ? `Make example ${failing.index + 1} expect this` : 'Keep as example'}
      </Button>
    </Stack>
  );
}
