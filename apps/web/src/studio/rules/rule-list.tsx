import { MultiSelect, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { withKeys } from '../../forms/with-keys';
import { errorOf, errorsUnder } from '../../forms/schema';
import { inReadingOrder, isDataRule } from '../draft/data-rule';
import { moduleOf, rulesInForce, rulesOf, withRules } from '../draft/definition';
import type { Definition, Finding, Module } from '../draft/definition';
import { sourcesOf } from '../draft/parents';
import type { OpenDraft } from '../draft/use-draft';
import type { Inheritance } from '../draft/use-inheritance';
import { AddFromGallery } from '../gallery/add-from-gallery';
import { ModuleCard } from './module-card';
import { ModulePicker } from './module-picker';

interface Props {
  readonly draft: OpenDraft;
  readonly definition: Definition;
  readonly inheritance: Inheritance;
  readonly problems: readonly Finding[];
  readonly onChange: (definition: Definition) => void;
}

export function RuleList({ draft, definition, inheritance, problems, onChange }: Props) {
  const { modules, inherited, parents, options } = inheritance;
  const own = rulesOf(definition);
  const inForce = rulesInForce(definition, inherited);
  const keys = Object.keys({ ...inherited, ...own });

  // A card holds its fields' undo history, so it must stay with its rule, whose key changes as a label is typed.
  const [cardKeys, setCardKeys] = useState<ReadonlyMap<string, string>>(new Map());
  const cardKeyOf = (key: string): string => cardKeys.get(key) ?? key;

  function add({ id, example }: Module): void {
    let key = id;
    for (let number = 2; Object.hasOwn(inForce, key); number++) key = `${id}:${number}`;
    onChange(withRules(definition, { [key]: isDataRule(key) ? inReadingOrder(example) : example }));
  }

  function rename(from: string, to: string): void {
    setCardKeys(new Map(cardKeys).set(to, cardKeyOf(from)).set(from, cardKeyOf(to)));
    const rules = Object.entries(own).map(([key, value]) => [key === from ? to : key, value] as const);
    onChange({ ...definition, rules: Object.fromEntries(rules) });
  }

  return (
    <>
      <Title order={2} size="h3" mt="xs">
        Modules
      </Title>
      {keys.length === 0 && (
        <Text size="sm" c="dimmed">
          None yet, so the usual rules apply.
        </Text>
      )}
      {keys.map((key) => (
        <ModuleCard
          key={cardKeyOf(key)}
          ruleKey={key}
          module={moduleOf(modules, key)}
          own={own}
          inherited={inherited}
          sources={sourcesOf(key, parents)}
          faults={errorsUnder(problems, `rules.${key}`)}
          onChange={(parameters) => onChange(withRules(definition, { [key]: parameters }))}
          onRename={(to) => rename(key, to)}
        />
      ))}
      <AddFromGallery draft={draft} inheritance={inheritance} />
      <ModulePicker modules={modules.filter(({ id, repeatable }) => repeatable || !(id in inForce))} onPick={add} />
      <MultiSelect
        mt="xs"
        label="Options"
        description="The modules that a player may set for one game."
        searchable
        hidePickedOptions
        data={[...new Set([...modules.map(({ id }) => id), ...options])]}
        value={[...options]}
        error={errorOf(errorsUnder(problems, 'options'))}
        onChange={(chosen) => onChange(withKeys(definition, { options: chosen }))}
      />
    </>
  );
}
