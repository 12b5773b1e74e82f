import { Button, Checkbox, NativeSelect, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { NameInput } from '../../session/name-input';
import { NeedsLogin } from '../../session/needs-login';
import { StoredValue, useStored } from '../../session/stored-value';
import { describeClock } from '../../shell/words';
import { titleOf, type Variant } from '../choices';
import { CLOCKS } from '../new-game/presets';
import { rulesOf } from '../variant-rules';
import type { Pool } from './use-pools';

/** Everybody starts from the same clock, so that most meet in one pool. */
const lastPool = new StoredValue<Partial<Pool>>('quick-pairing', {
  clock: { initialSeconds: 300, incrementSeconds: 3 },
});

interface Props {
  readonly variants: readonly Variant[];
  readonly usual: Variant;
  readonly onSubmit: (pool: Pool) => void;
}

export function PoolForm({ variants, usual, onSubmit }: Props) {
  const last = useStored(lastPool);
  const change = (changes: Partial<Pool>): void => lastPool.set({ ...last, ...changes });
  const variant = variants.find(({ name }) => name === last.variant) ?? usual;
  const ownClock = useQuery(rulesOf(variant)).data?.clock as Pool['clock'] | undefined;
  const ownLabel = ownClock ? describeClock(ownClock) : 'No clock';
  const clocks = variant.options.includes('clock') ? CLOCKS.filter((each) => describeClock(each) !== ownLabel) : [];
  const clockNamed = (label: string | null | undefined) => clocks.find((each) => describeClock(each) === label) ?? null;
  const clock = clockNamed(last.clock && describeClock(last.clock));
  const rated = last.rated ?? false;
  const submit = (
    <Button type="submit" size="md" data-autofocus>
      Find an opponent
    </Button>
  );
  return (
    <Stack
      renderRoot={(props) => <form {...props} />}
      gap="sm"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit({ variant: variant.name, clock, rated });
      }}
    >
      <NativeSelect
        label="Variant"
        data={variants.map((each) => ({ value: each.name, label: titleOf(each) }))}
        value={variant.name}
        onChange={({ currentTarget }) => change({ variant: currentTarget.value })}
      />
      <NativeSelect
        label="Clock"
        data={[ownLabel, ...clocks.map(describeClock)]}
        value={clock ? describeClock(clock) : ownLabel}
        onChange={({ currentTarget }) => change({ clock: clockNamed(currentTarget.value) })}
      />
      <Checkbox
        label="Rated"
        checked={rated}
        onChange={({ currentTarget }) => change({ rated: currentTarget.checked })}
      />
      {!rated && <NameInput />}
      {rated ? <NeedsLogin to="play rated games">{submit}</NeedsLogin> : submit}
    </Stack>
  );
}
