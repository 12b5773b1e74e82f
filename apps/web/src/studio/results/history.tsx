import { capitalised, type Schemas, type Variant } from '@outflank/client';
import { Button, Table, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { server } from '../../session/server';
import { notifyFailure } from '../../shell/states';
import { parentsOf } from '../draft/parents';
import { restoredDefinition } from '../draft/restored-definition';
import type { OpenDraft } from '../draft/use-draft';
import { editYaml, makeYaml } from '../draft/yaml-text';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function History({ history, draft }: { history: Schemas['RevisionListDto']; draft: OpenDraft }) {
  const { revisions, changes } = history;
  const restore = useMutation({
    async mutationFn(old: Variant) {
      const parents = await Promise.all(parentsOf(old.definition).map((name) => server.variants.get(name)));
      const definition = restoredDefinition(old, ...parents);
      return old.source === undefined ? makeYaml(definition) : editYaml(old.source, definition);
    },
    onSuccess: (text) => draft.write(text),
    onError: notifyFailure,
  });
  return (
    <Table aria-label="History" horizontalSpacing={0}>
      <Table.Tbody>
        {changes.toReversed().map(({ action, revision, at, actor, actorName }, index) => {
          const made = action === 'published' ? revisions[revision - 1] : undefined;
          const old = revision < revisions.length ? made : undefined;
          return (
            <Table.Tr key={index}>
              <Table.Td>
                {action === 'published' ? `Revision ${revision}` : capitalised(action)}
                {made && made.changedAt !== made.publishedAt && ': comments or layout only'}
                <Text size="xs" c="dimmed">
                  {WHEN.format(new Date(at))}, by <bdi>{actorName ?? actor ?? 'the server'}</bdi>
                </Text>
              </Table.Td>
              <Table.Td ta="right">
                {old && !draft.isEdited && (
                  <Button variant="default" size="compact-xs" onClick={() => restore.mutate(old)}>
                    Use as draft
                  </Button>
                )}
              </Table.Td>
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}
