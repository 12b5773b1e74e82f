import { capitalised, changesBetween, type Schemas } from '@outflank/client';
import { Group, NativeSelect, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { Loading } from '../../shell/states';
import type { Check } from '../draft/use-check';
import type { OpenDraft } from '../draft/use-draft';
import { makeYaml } from '../draft/yaml-text';
import { Changes } from './changes';
import { History } from './history';
import { LineDiff } from './line-diff';

const DRAFT = 'draft';

interface Props {
  readonly history: Schemas['RevisionListDto'];
  readonly draft: OpenDraft;
  readonly check: Check;
  /** Whether publishing would change something even with no edit. */
  readonly isOutdated: boolean;
}

export function Revisions({ history, draft, check, isOutdated }: Props) {
  const { revisions } = history;
  const [chosen, setChosen] = useState<{ from?: string; to?: string }>({});
  const choices = [
    ...(draft.isEdited || isOutdated
      ? [{ value: DRAFT, label: draft.isEdited ? 'Your draft' : 'If published again' }]
      : []),
    ...revisions.toReversed().map(({ revision }) => ({ value: String(revision), label: `Revision ${revision}` })),
  ];
  const pick = (value: string | undefined, usual: number): string =>
    (choices.find((choice) => choice.value === value) ?? choices[usual] ?? choices[0])?.value ?? DRAFT;
  const sides = { from: pick(chosen.from, 1), to: pick(chosen.to, 0) };
  const revisionOf = (value: string) => revisions.find(({ revision }) => revision === Number(value));
  const resolvedOf = (value: string) => revisionOf(value) ?? check.report?.variant;
  function textOf(value: string): string {
    const revision = revisionOf(value);
    return revision ? (revision.source ?? makeYaml(revision.definition)) : draft.text;
  }
  const [from, to] = [resolvedOf(sides.from), resolvedOf(sides.to)];
  const changes = from && to && changesBetween(from, to);
  const written = { from: textOf(sides.from), to: textOf(sides.to) };

  function forPlayers() {
    if (changes && changes.length > 0) return <Changes changes={changes} />;
    if (!changes && draft.definition && !check.report && !check.error) return <Loading />;
    return (
      <Text size="sm" c="dimmed">
        {changes ? 'The rules, options and titles are the same.' : 'This is known once the draft passes its check.'}
      </Text>
    );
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
      <Title order={2} size="h3">
        What changes for players
      </Title>
      {forPlayers()}
      {written.from !== written.to && (
        <>
          <Title order={2} size="h3">
            As written
          </Title>
          <LineDiff {...written} />
        </>
      )}
      <Title order={2} size="h3">
        History
      </Title>
      <History history={history} draft={draft} />
    </Stack>
  );
}
