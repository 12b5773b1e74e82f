import { Alert, Anchor, Button, Checkbox, Modal, Stack, TextInput } from '@mantine/core';
import { useDebouncedValue, useMediaQuery, useSessionStorage } from '@mantine/hooks';
import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useBots } from '../../session/catalogue';
import { NeedsLogin } from '../../session/needs-login';
import { useUnderLogin } from '../../session/use-under-login';
import { ErrorAlert } from '../../shell/states';
import { variantPath } from '../../variant/path';
import { allowedBy, forRatedGames, lastChoices, type Choices, type Variant } from '../choices';
import { startOf } from '../start';
import { createGame } from './create-game';
import { chosenBot, botsByStrength } from './levels';
import classes from './new-game.module.css';
import { DRAFT, Options } from './options';
import { Players } from './players';
import { refusalForPlayer } from './refusal';
import { VariantField } from './variant-field';

interface Props {
  readonly variants: readonly Variant[];
  /** In case the wanted one is unknown or retired. */
  readonly fallback: Variant;
  /** Overrides the last choices. */
  readonly wanted: Partial<Choices>;
  readonly startsRated: boolean;
  readonly onClose: () => void;
}

const mutationKey = ['new-game'];

export function NewGameDialog({ variants, fallback, wanted, startsRated, onClose }: Props) {
  // Kept until the game starts or the dialog is closed, so that a reload loses nothing.
  const [unsent, setUnsent, forgetUnsent] = useSessionStorage<{
    choices?: Choices;
    label?: string;
    isListed?: boolean;
    wantsRated?: boolean;
  }>({
    key: 'outflank.unsent-game',
    getInitialValueInEffect: false,
  });
  const [choices, setChoices] = useState<Choices>({ ...lastChoices.get(), ...unsent?.choices, ...wanted });
  const [label, setLabel] = useState(unsent?.label ?? '');
  // Not kept with the last choices, so that no game is listed by oversight.
  const [isListed, setListed] = useState(unsent?.isListed ?? false);
  const [wantsRated, setWantsRated] = useState(unsent?.wantsRated ?? startsRated);
  const [, navigate] = useLocation();
  const queries = useQueryClient();
  const keyboard = useUnderLogin();
  const isPhone = useMediaQuery('(width < 36em)', false, { getInitialValueInEffect: false });

  const variant = variants.find(({ name }) => name === choices.variant) ?? fallback;
  const { name, gameType } = variant;
  const isRated = wantsRated && choices.opponent === 'friend';
  const offered = isRated ? forRatedGames(variant) : variant;
  const rules = allowedBy(offered, choices.rules[name]);
  const drafting = variants.find((each) => each.gameType === gameType && each.options.includes(DRAFT));
  const bots = useBots();
  const levels = botsByStrength(bots.data?.bots ?? [], gameType);
  const bot = chosenBot(levels, choices.bots[gameType]);

  // Debounced, so that a half-typed number shows no error.
  const [settled] = useDebouncedValue(choices.rules, 400);
  const usual = useQuery(startOf(variant));
  const chosen = useQuery({
    ...startOf(variant, allowedBy(offered, settled[name])),
    placeholderData: keepPreviousData,
  });
  const start = chosen.data?.variant.name === name ? chosen.data : usual.data;
  const seats = Object.keys(start?.seats ?? {});

  const creating = useMutation({
    mutationKey,
    async mutationFn() {
      const final = await queries.query(startOf(variant, rules));
      return createGame({ ...choices, variant: name, rules, bot: bot?.id, label, isListed, isRated }, final);
    },
    onSuccess(id) {
      lastChoices.set({ ...choices, variant: name });
      forgetUnsent();
      navigate(`/games/${id}`);
    },
  });

  function change(changes: Partial<Choices>): void {
    if (creating.isError) creating.reset();
    setChoices({ ...choices, ...changes });
    setUnsent({ choices: { ...choices, ...changes }, label, wantsRated });
  }

  function changeLabel(next: string): void {
    setLabel(next);
    setUnsent({ choices, label: next, wantsRated });
  }

  /** Both Back and the page's Play then open the dialog as it is now. */
  function leaveForRules(): void {
    setUnsent({ choices: { ...choices, variant: name }, label, isListed, wantsRated });
    history.replaceState(history.state, '', `/?variant=${name}`);
  }

  function close(): void {
    forgetUnsent();
    onClose();
  }

  const needsBot = choices.opponent === 'bot' && !bot;
  const failure = creating.error ?? (settled === choices.rules ? chosen.error : null) ?? (needsBot ? bots.error : null);
  const submit = (
    <Button type="submit" size="md" loading={creating.isPending} disabled={needsBot} data-autofocus>
      {choices.opponent === 'friend' ? 'Create the game' : 'Start the game'}
    </Button>
  );
  return (
    <Modal
      opened
      onClose={close}
      {...keyboard}
      title="New game"
      size="32rem"
      fullScreen={isPhone}
      returnFocus={false}
      classNames={{ title: classes.title, content: classes.content, body: classes.body }}
    >
      <Stack
        renderRoot={(props) => <form noValidate {...props} />}
        gap="sm"
        onSubmit={(event) => {
          event.preventDefault();
          // `isPending` is a render behind, so the second click of a double click would pass it.
          if (queries.isMutating({ mutationKey }) === 0 && !creating.isSuccess) creating.mutate();
        }}
      >
        {name !== choices.variant && <Alert color="gray">That variant is retired, unavailable or unknown.</Alert>}
        <VariantField
          variants={variants}
          variant={variant}
          start={start}
          onChange={(next) => change({ variant: next })}
        >
          <Anchor component={Link} href={variantPath(name)} size="sm" underline="always" onClick={leaveForRules}>
            Read the rules
          </Anchor>
        </VariantField>
        <Players
          choices={choices}
          gameType={gameType}
          seats={seats}
          teams={start?.teams}
          levels={levels}
          bot={bot}
          onChange={change}
        />
        {choices.opponent === 'friend' && (
          <Checkbox
            label="List it in the lobby, for anyone to join"
            checked={isListed}
            onChange={({ currentTarget }) => {
              setListed(currentTarget.checked);
              setUnsent({ choices, label, wantsRated });
            }}
          />
        )}
        {choices.opponent === 'friend' && (
          <Checkbox
            label="Rated"
            description="It counts towards your ratings. Only the clock can be changed."
            checked={wantsRated}
            onChange={({ currentTarget: { checked } }) => {
              creating.reset();
              setWantsRated(checked);
              setUnsent({ choices, label, wantsRated: checked });
            }}
          />
        )}
        <Options
          key={name}
          variant={offered}
          seats={seats}
          rules={rules}
          hasLabel={label !== ''}
          onChange={(next) => change({ rules: { ...choices.rules, [name]: next } })}
          onDraft={drafting && drafting !== variant ? () => change({ variant: drafting.name }) : undefined}
        >
          <TextInput
            label="Label"
            placeholder="A name to find this game by"
            maxLength={80}
            value={label}
            onChange={({ currentTarget }) => changeLabel(currentTarget.value)}
          />
        </Options>
        <Stack gap="sm" className={classes.footer}>
          {failure && <ErrorAlert error={refusalForPlayer(failure, rules)} />}
          {isRated ? <NeedsLogin to="play rated games">{submit}</NeedsLogin> : submit}
        </Stack>
      </Stack>
    </Modal>
  );
}
