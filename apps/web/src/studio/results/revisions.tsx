import { capitalised, type Schemas } from '@outflank/client';
import { Button, Group, NativeSelect, Stack, Switch, Table, Title } from '@mantine/core';
import { useState } from 'react';
import type { OpenDraft } from '../draft/use-draft';
import { makeYaml } from '../draft/yaml-text';
import { LineDiff } from './line-diff';

const DRAFT = 'draft';
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function Revisions({ history, draft }: { history: Schemas['RevisionListDto']; draft: OpenDraft }) {
  const { revisions, changes } = history;
  const [chosen, setChosen] = useState<{ from?: string; to?: string }>({});
  const [wantsResolved, setWantsResolved] = useState(false);
  const choices = [
    ...(draft.isEdited ? [{ value: DRAFT, label: 'Your draft' }] : []),
    ...revisions.toReversed().map(({ revision }) => ({ value: String(revision), label: `Revision ${revision}` })),
  ];
  const pick = (value: string | undefined, usual: number): string =>
    (choices.find((choice) => choice.value === value) ?? choices[usual] ?? choices[0])?.value ?? DRAFT;
  const sides = { from: pick(chosen.from, 1), to: pick(chosen.to, 0) };
  const hasDraft = Object.values(sides).includes(DRAFT);
  const isResolved = wantsResolved && !hasDraft;
  const revisionOf = (value: string | number) => revisions.find(({ revision }) => revision === Number(value));
  function textOf(value: string): string {
    const revision = revisionOf(value);
    if (!revision) return draft.definition ? makeYaml(draft.definition) : draft.text;
    return makeYaml(isResolved ? { ...revision.resolved, options: revision.options } : revision.definition);
  }

  return (
    <Stack gap="sm">
      <Group gap="xs" grow>
        {(['from', 'to'] as const).map((side) => (
          <NativeSelect
            key={side}
            label={capitalised(side)}
            data={choices}
            value={sides[side]}
            onChange={({ target }) => setChosen({ ...sides, [side]: target.value })}
          />
        ))}
      </Group>
      {!hasDraft && (
        <Switch
          label="With inherited rules and defaults"
          checked={isResolved}
          onChange={() => setWantsResolved(!isResolved)}
        />
      )}
      <LineDiff from={textOf(sides.from)} to={textOf(sides.to)} />
      <Title order={2} size="h3">
        History
      </Title>
      <Table aria-label="History" horizontalSpacing={0}>
        <Table.Tbody>
          {changes.toReversed().map(({ action, revision, at }, index) => (
            <Table.Tr key={index}>
              <Table.Td>{action === 'published' ? `Revision ${revision}` : capitalised(action)}</Table.Td>
              <Table.Td c="dimmed">{WHEN.format(new Date(at))}</Table.Td>
              <Table.Td ta="right">
                {action === 'published' && revision < revisions.length && !draft.isEdited && (
                  <Button
                    variant="default"
                    size="compact-xs"
                    onClick={() => draft.write(makeYaml(revisionOf(revision)?.definition ?? {}))}
                  >
                    Use as draft
                  </Button>
                )}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Stack>
  );
}
