import { Anchor, Checkbox, Stack, Text } from '@mantine/core';
import { canonical } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { withKeys } from '../../forms/with-keys';
import { useModules } from '../../session/catalogue';
import { ErrorAlert, Loading } from '../../shell/states';
import { idInWords } from '../../shell/words';
import type { WrittenRules, Variant } from '../choices';
import { startOf } from '../start';
import { rulesOf } from '../variant-rules';
import { DraftPool, GodChoices } from './gods';
import { ModuleForm } from './module-form';
import classes from './new-game.module.css';
import type { OfferContext } from './offers';
import { isGod, withSeats, type Module, type OptionProps } from './option';
import { PresetOption } from './preset-option';
import { presetsFor } from './presets';
import { useOffers } from './use-offers';

export const DRAFT = 'god-draft';

interface Props {
  readonly variant: Variant;
  readonly seats: readonly string[];
  readonly rules: WrittenRules;
  readonly onChange: (rules: WrittenRules) => void;
  /** Given where another variant drafts the gods. */
  readonly onDraft: (() => void) | undefined;
  readonly hasLabel: boolean;
  /** Extra fields for "More options". */
  readonly children: ReactNode;
}

/** A control for each rule that the variant lets a player set, with only the values that it accepts. */
export function Options(props: Props) {
  const { variant } = props;
  const catalogue = useModules(variant.gameType);
  const own = useQuery(rulesOf(variant));
  const usual = useQuery(startOf(variant));
  const failed = [catalogue, own].find(({ isLoadingError }) => isLoadingError);
  if (failed) return <ErrorAlert error={failed.error} onRetry={() => void failed.refetch()} />;
  if (!catalogue.data || !own.data || usual.isPending) return <Loading />;
  return <Controls {...props} modules={catalogue.data.modules} own={own.data} position={usual.data?.position ?? {}} />;
}

function Controls(props: Props & OfferContext & { readonly modules: readonly Module[] }) {
  const { variant, modules, own, seats, rules, onChange, onDraft, hasLabel, children } = props;
  const options = variant.options.flatMap((id) => modules.findLast((module) => module.id === id) ?? []);
  const answer = useOffers(variant, options, props, rules);
  if (answer.isPending) return <Loading />;

  // What is chosen stays on show even if it is refused, so that it can be taken back.
  const offers = [...(answer.data ?? []), ...Object.entries(rules).map(([id, parameters]) => ({ id, parameters }))];
  const valuesOf = (id: string): unknown[] => offers.flatMap((offer) => (offer.id === id ? [offer.parameters] : []));
  const isOffered = (id: string, parameters: object): boolean =>
    valuesOf(id).some((value) => canonical(value) === canonical(parameters));
  const offered = options.filter(({ id }) => valuesOf(id).length > 0);
  const presets = presetsFor(seats, own);
  const gods = offered.filter(isGod);
  const others = offered.filter((module) => !Object.hasOwn(presets, module.id) && !isGod(module));
  const propsOf = (module: Module): OptionProps => ({
    module: withSeats(module, seats),
    value: rules[module.id],
    first: valuesOf(module.id)[0],
    onChange: (parameters) => onChange(withKeys(rules, { [module.id]: parameters })),
  });
  return (
    <>
      {answer.isError && (
        <ErrorAlert title="The options did not load" error={answer.error} onRetry={() => void answer.refetch()} />
      )}
      {gods.length > 0 && (
        <div>
          <GodChoices gods={gods} seats={seats} rules={rules} isOffered={isOffered} onChange={onChange} />
          {onDraft && (
            <Anchor component="button" type="button" size="sm" mt={6} onClick={onDraft}>
              Draft the gods instead
            </Anchor>
          )}
        </div>
      )}
      <div className={classes.fields}>
        {Object.entries(presets).map(([id, each]) => {
          const module = offered.find((one) => one.id === id);
          const accepted = each.presets.filter(({ parameters }) => isOffered(id, parameters));
          return module && <PresetOption key={id} {...each} presets={accepted} {...propsOf(module)} />;
        })}
      </div>
      {'clock' in own && !offered.some(({ id }) => id === 'clock') && (
        <Text size="sm">This variant is played with a clock: {presets.clock?.defaultLabel} each.</Text>
      )}
      <More isInUse={hasLabel || others.some(({ id }) => id in rules)}>
        {children}
        {others.map((module) => (
          <OtherOption key={module.id} {...propsOf(module)} gods={modules.filter(isGod)} />
        ))}
      </More>
    </>
  );
}

/** Starts open if it holds a remembered rule or label, which would otherwise apply unseen. */
function More({ isInUse, children }: { isInUse: boolean; children: ReactNode }) {
  const [startsOpen] = useState(isInUse);
  return (
    <details open={startsOpen} className={classes.more}>
      <summary>More options</summary>
      <Stack gap="sm" mt="xs">
        {children}
      </Stack>
    </details>
  );
}

function OtherOption({ gods, ...option }: OptionProps & { gods: readonly Module[] }) {
  const { module, value, first, onChange } = option;
  const label = module.id === DRAFT ? 'Choose the gods to draft from' : idInWords(module.id);
  const isOn = value !== undefined;
  return (
    <>
      <Checkbox
        label={label}
        description={module.summary}
        checked={isOn}
        onChange={() => onChange(isOn ? undefined : first)}
      />
      {isOn && (module.id === DRAFT ? <DraftPool {...option} gods={gods} /> : <ModuleForm {...option} label={label} />)}
    </>
  );
}
