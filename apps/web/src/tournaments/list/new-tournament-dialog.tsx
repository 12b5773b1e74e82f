import { Button, Checkbox, Modal, NativeSelect, NumberInput, Stack, TextInput } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { OutflankClient, Tournament } from '@outflank/client';
import { useMutation, useQueries, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { USUAL_VARIANT } from '../../boards/skins';
import { firstMoveSecondsFor } from '../../game/first-move';
import { allowedBy, forRatedGames, playable, type Variant, type WrittenRules } from '../../lobby/choices';
import classes from '../../lobby/new-game/new-game.module.css';
import { Options } from '../../lobby/new-game/options';
import { refusalForPlayer } from '../../lobby/new-game/refusal';
import { SegmentedChoice } from '../../lobby/new-game/segmented-choice';
import { VariantField } from '../../lobby/new-game/variant-field';
import { startOf } from '../../lobby/start';
import { useVariants } from '../../session/catalogue';
import { asPlayer, usePlayer } from '../../session/player';
import { useStaff } from '../../session/staff';
import { useUnderLogin } from '../../session/use-under-login';
import { SINGLE_PRESS } from '../../shell/single-press';
import { Empty, ErrorAlert, Loading, QueryView } from '../../shell/states';
import { tournamentPath } from '../path';
import { SYSTEM_NAMES, SYSTEM_NOTES, TIE_BREAKS } from '../words';

const NO_SHOW_MINUTES = [2, 5, 10, 15, 30, 60];
const USUAL_NO_SHOW_SECONDS = 300;

interface Draft {
  readonly name: string;
  readonly variant: string;
  /** By variant. */
  readonly rules: Readonly<Record<string, WrittenRules>>;
  readonly system: Tournament['system'];
  readonly rounds: number | string;
  readonly rated: boolean;
  readonly noShowSeconds: string;
  readonly tieBreak: Tournament['tieBreak'] | '';
}

const FIRST_DRAFT: Draft = {
  name: '',
  variant: USUAL_VARIANT,
  rules: {},
  system: 'swiss',
  rounds: '',
  rated: false,
  noShowSeconds: String(USUAL_NO_SHOW_SECONDS),
  tieBreak: '',
};

export function NewTournamentDialog({ onClose }: { onClose: () => void }) {
  const isPhone = useMediaQuery('(width < 36em)', false, { getInitialValueInEffect: false });
  const keyboard = useUnderLogin();
  return (
    <Modal
      opened
      onClose={onClose}
      title="New tournament"
      size="32rem"
      fullScreen={isPhone}
      returnFocus={false}
      closeOnClickOutside={false}
      {...keyboard}
      classNames={{ title: classes.title, content: classes.content, body: classes.body }}
    >
      <QueryView query={useVariants()}>{({ variants }) => <ForTwo variants={playable(variants)} />}</QueryView>
    </Modal>
  );
}

/** Only a variant's start says how many seats it has. */
function ForTwo({ variants }: { variants: readonly Variant[] }) {
  const starts = useQueries({ queries: variants.map((variant) => startOf(variant)) });
  const [first, ...others] = variants.filter((_, index) => Object.keys(starts[index]?.data?.seats ?? {}).length === 2);
  if (starts.some(({ isFetched }) => !isFetched)) return <Loading />;
  return first ? <Form variants={[first, ...others]} /> : <Empty title="No variant for two players is available" />;
}

function Form({ variants }: { variants: readonly [Variant, ...Variant[]] }) {
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const { name, system, rounds, rated, noShowSeconds, tieBreak } = draft;
  const [, navigate] = useLocation();
  const me = usePlayer();
  const staff = useStaff();
  const chosen = variants.find((each) => each.name === draft.variant) ?? variants[0];
  const variant = rated ? forRatedGames(chosen) : chosen;
  const rules = allowedBy(variant, draft.rules[variant.name]);
  const { data: start } = useQuery(startOf(variant));
  const queries = useQueryClient();

  /** A seated player may have put their phone away, and must not forfeit sooner than one who never came. */
  async function firstMoveSeconds(): Promise<number> {
    const usual = firstMoveSecondsFor(await queries.query(startOf(variant, rules)));
    return Math.max(usual, Number(noShowSeconds) || USUAL_NO_SHOW_SECONDS);
  }
  const create = async ({ tournaments }: OutflankClient) =>
    tournaments.create({
      name: name.trim(),
      variant: variant.name,
      rules,
      system,
      rated,
      rounds: system === 'swiss' && rounds !== '' ? Number(rounds) : undefined,
      noShowSeconds: Number(noShowSeconds) || undefined,
      firstMoveSeconds: await firstMoveSeconds(),
      tieBreak: tieBreak || undefined,
    });
  const creating = useMutation({
    mutationFn: () => (staff.role === 'admin' && !me?.username ? create(staff.client) : asPlayer(create)),
    onSuccess: ({ id }) => navigate(tournamentPath(id)),
  });
  function change(changes: Partial<Draft>): void {
    if (creating.isError) creating.reset();
    setDraft({ ...draft, ...changes });
  }

  return (
    <Stack
      renderRoot={(props) => <form {...props} />}
      gap="sm"
      onSubmit={(event) => {
        event.preventDefault();
        if (creating.isIdle || creating.isError) creating.mutate();
      }}
    >
      <TextInput
        label="Name"
        placeholder="Club evening"
        required
        withAsterisk={false}
        maxLength={80}
        autoFocus
        data-autofocus
        value={name}
        onChange={({ currentTarget }) => change({ name: currentTarget.value })}
      />
      <VariantField
        variants={variants}
        variant={variant}
        start={start}
        onChange={(next) => change({ variant: next })}
      />
      <SegmentedChoice
        label="System"
        data={Object.entries(SYSTEM_NAMES).map(([value, label]) => ({ value, label }))}
        value={system}
        note={SYSTEM_NOTES[system]}
        onChange={(next) => change({ system: next as Draft['system'] })}
      />
      <div className={classes.fields}>
        {system === 'swiss' && (
          <NumberInput
            label="Rounds"
            placeholder="To suit the field"
            min={1}
            allowDecimal={false}
            allowNegative={false}
            value={rounds}
            onChange={(next) => change({ rounds: next })}
          />
        )}
        <NativeSelect
          label="A no-show forfeits"
          data={[
            ...NO_SHOW_MINUTES.map((minutes) => ({ value: String(60 * minutes), label: `After ${minutes} min` })),
            { value: '', label: 'When I say so' },
          ]}
          value={noShowSeconds}
          onChange={({ currentTarget }) => change({ noShowSeconds: currentTarget.value })}
        />
      </div>
      <Checkbox
        label="Rated"
        description="Every player needs a login, and only the clock can be changed."
        checked={rated}
        onChange={({ currentTarget }) => change({ rated: currentTarget.checked })}
      />
      <Options
        key={`${variant.name} ${String(rated)}`}
        variant={variant}
        seats={Object.keys(start?.seats ?? {})}
        rules={rules}
        hasLabel={tieBreak !== ''}
        onChange={(next) => change({ rules: { ...draft.rules, [variant.name]: next } })}
        onDraft={undefined}
      >
        <NativeSelect
          label="Tie-break"
          description={tieBreak && `It is ${TIE_BREAKS[tieBreak].meaning}.`}
          inputWrapperOrder={['label', 'input', 'description']}
          data={[
            { value: '', label: 'As usual for the variant' },
            ...Object.entries(TIE_BREAKS).map(([value, { name }]) => ({ value, label: name })),
          ]}
          value={tieBreak}
          onChange={({ currentTarget }) => change({ tieBreak: currentTarget.value as Draft['tieBreak'] })}
        />
      </Options>
      <Stack gap="sm" className={classes.footer}>
        {creating.error && <ErrorAlert error={refusalForPlayer(creating.error, rules)} />}
        <Button type="submit" size="md" loading={creating.isPending} {...SINGLE_PRESS}>
          Create the tournament
        </Button>
      </Stack>
    </Stack>
  );
}
