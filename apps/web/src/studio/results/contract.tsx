import type { Schemas } from '@outflank/client';
import { Stack, Switch, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useStaff } from '../../session/staff';
import { Empty } from '../../shell/states';
import { moduleOf, type WrittenRules } from '../draft/definition';
import type { Inheritance } from '../draft/use-inheritance';
import { TextWithCode } from '../../forms/text-with-code';
import classes from '../studio.module.css';

type Operation = Schemas['OperationDto'];

interface Entry {
  readonly id: string;
  readonly description: string;
  /** The keys of those that bring it. None for the game type's own. */
  readonly modules: readonly string[];
  readonly replaces: readonly string[];
  readonly isWaived?: boolean;
  /** The game type's own, but in force only under some modules, as the clause for bans is. */
  readonly isCalledFor?: boolean;
}

const SIDES = [
  ['preconditions', 'Requires'],
  ['postconditions', 'Ensures'],
] as const;

/** One entry for a clause that several modules bring. */
function merged(entries: readonly Entry[]): Entry[] {
  const byClause = new Map<string, Entry>();
  for (const entry of entries) {
    const key = JSON.stringify([entry.id, entry.description, entry.replaces]);
    byClause.set(key, { ...entry, modules: [...(byClause.get(key)?.modules ?? []), ...entry.modules] });
  }
  return [...byClause.values()];
}

interface Props {
  readonly operations: readonly Operation[];
  readonly rules: WrittenRules;
  readonly inheritance: Inheritance;
}

export function Contract({ operations, rules, inheritance: { gameType, modules } }: Props) {
  const { client } = useStaff();
  const [onlyChanged, setOnlyChanged] = useState(Object.keys(rules).length > 0);
  // The contract with no modules supplies the descriptions of replaced and waived clauses.
  const plain = useQuery({
    queryKey: ['plain-contract', gameType],
    queryFn: async () => (await client.variants.check({ gameType })).operations ?? [],
    staleTime: Infinity,
    gcTime: Infinity,
  }).data;

  const sections = operations.flatMap((operation) => {
    const { name } = operation;
    const usual = plain?.find((each) => each.name === name);
    const amendmentOf = (key: string | null) =>
      moduleOf(modules, key ?? '')?.contract.find((each) => each.name === name);
    const sides = SIDES.map(([side, heading]) => {
      const wordsFor = (id: string): string => usual?.[side].find((clause) => clause.id === id)?.description ?? id;
      const kept = operation[side].map((clause): Entry => {
        const amended = amendmentOf(clause.module)?.[side].filter(({ id }) => id === clause.id) ?? [];
        return {
          ...clause,
          modules: clause.module === null ? [] : [clause.module],
          isCalledFor:
            clause.module === null && plain !== undefined && !usual?.[side].some(({ id }) => id === clause.id),
          replaces: amended.flatMap(({ replaces }) => (replaces ? wordsFor(replaces) : [])),
        };
      });
      const waived = (usual?.[side] ?? []).flatMap((clause): Entry[] => {
        const module = Object.keys(rules).find((key) => amendmentOf(key)?.waives.includes(clause.id));
        const isReplaced = kept.some(({ replaces }) => replaces.includes(clause.description));
        return module && !isReplaced ? [{ ...clause, modules: [module], replaces: [], isWaived: true }] : [];
      });
      return {
        heading,
        entries: [...merged(kept), ...waived].filter(
          (entry) => entry.modules.length > 0 || entry.isCalledFor || !onlyChanged,
        ),
      };
    }).filter(({ entries }) => entries.length > 0);
    return sides.length > 0 ? [{ ...operation, sides }] : [];
  });

  return (
    <Stack gap="md">
      <Switch
        label="Only what the modules change"
        checked={onlyChanged}
        onChange={() => setOnlyChanged(!onlyChanged)}
      />
      {sections.length === 0 && <Empty title="No module changes a clause" />}
      {sections.map(({ name, summary, sides }) => (
        <section key={name} aria-label={name}>
          <Title order={2} size="h3">
            {name}
          </Title>
          <Text size="sm" c="dimmed">
            <TextWithCode>{summary}</TextWithCode>
          </Text>
          {sides.map(({ heading, entries }) => (
            <div key={heading}>
              <Title order={3} className={classes.side}>
                {heading}
              </Title>
              <ul className={classes.list}>
                {entries.map((entry, index) => (
                  <Clause key={index} {...entry} />
                ))}
              </ul>
            </div>
          ))}
        </section>
      ))}
    </Stack>
  );
}

function Clause({ id, description, modules, replaces, isWaived, isCalledFor }: Entry) {
  const change = isWaived ? 'Waived' : replaces.length > 0 ? 'Bent' : 'Added';
  return (
    <li className={classes.clause} data-change={modules.length > 0 || isCalledFor ? change : undefined}>
      <Text size="sm" td={isWaived ? 'line-through' : undefined}>
        <TextWithCode>{description}</TextWithCode>{' '}
        <Text span size="xs" c="dimmed" ff="monospace">
          {id}
        </Text>
      </Text>
      {isCalledFor && (
        <Text size="xs" c="dimmed" mt={2}>
          Added for this variant’s modules
        </Text>
      )}
      {modules.length > 0 && (
        <Text size="xs" c="dimmed" mt={2}>
          {change} by <TextWithCode>{modules.map((key) => `\`${key}\``).join(', ')}</TextWithCode>
          {replaces.length > 0 && (
            <>
              , in place of: <s>{replaces.join(' ')}</s>
            </>
          )}
        </Text>
      )}
    </li>
  );
}
