import { Anchor, Checkbox, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { withKeys } from '../../forms/with-keys';
import { useModules } from '../../session/catalogue';
import { server } from '../../session/server';
import { ErrorAlert, Loading } from '../../shell/states';
import { idInWords } from '../../shell/words';
import type { WrittenRules, Variant } from '../choices';
import { DraftPool, GodChoices } from './gods';
import { ModuleForm } from './module-form';
import classes from './new-game.module.css';
import { isGod, type Module, type OptionProps } from './option';
import { PresetOption, presetsFor } from './preset-option';

export const DRAFT = 'god-draft';

interface Props {
  readonly variant: Variant;
  readonly seats: readonly string[];
  readonly rules: WrittenRules;
  readonly onChange: (rules: WrittenRules) => void;
  /** Given where another variant drafts the gods. */
  readonly onDraft: (() => void) | undefined;
  /** Extra fields for "More options". */
  readonly children: ReactNode;
}

/** A control for each rule that the variant lets a player set. */
export function Options({ variant, seats, rules, onChange, onDraft, children }: Props) {
  const catalogue = useModules(variant.gameType);
  const { data: own = {} } = useQuery({
    queryKey: ['variants', variant.name, 'own rules', variant.revision],
    queryFn: async () => (await server.variants.get(variant.name, variant.revision)).resolved.rules,
    staleTime: Infinity,
  });
  if (catalogue.isLoadingError) return <ErrorAlert error={catalogue.error} onRetry={() => void catalogue.refetch()} />;
  if (!catalogue.data) return <Loading />;

  const { modules } = catalogue.data;
  const allowed = variant.options.flatMap((id) => modules.findLast((module) => module.id === id) ?? []);
  const presets = presetsFor(seats, own);
  const gods = allowed.filter(isGod);
  const others = allowed.filter((module) => !Object.hasOwn(presets, module.id) && !isGod(module));
  const propsOf = (module: Module): OptionProps => ({
    module,
    value: rules[module.id],
    onChange: (parameters) => onChange(withKeys(rules, { [module.id]: parameters })),
  });
  return (
    <>
      {gods.length > 0 && (
        <div>
          <GodChoices gods={gods} seats={seats} rules={rules} onChange={onChange} />
          {onDraft && (
            <Anchor component="button" type="button" size="sm" mt={6} onClick={onDraft}>
              Draft the gods instead
            </Anchor>
          )}
        </div>
      )}
      <div className={classes.fields}>
        {Object.entries(presets).map(([id, each]) => {
          const module = allowed.find((one) => one.id === id);
          return module && <PresetOption key={id} {...each} {...propsOf(module)} />;
        })}
      </div>
      <More isInUse={others.some(({ id }) => id in rules)}>
        {children}
        {others.map((module) => (
          <OtherOption key={module.id} {...propsOf(module)} gods={modules.filter(isGod)} />
        ))}
      </More>
    </>
  );
}

/** Starts open if it holds a remembered rule, which would otherwise apply unseen. */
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
  const { module, value, onChange } = option;
  const label = module.id === DRAFT ? 'Choose the gods to draft from' : idInWords(module.id);
  const isOn = value !== undefined;
  return (
    <>
      <Checkbox
        label={label}
        description={module.summary}
        checked={isOn}
        onChange={() => onChange(isOn ? undefined : module.example)}
      />
      {isOn && (module.id === DRAFT ? <DraftPool {...option} gods={gods} /> : <ModuleForm {...option} label={label} />)}
    </>
  );
}
