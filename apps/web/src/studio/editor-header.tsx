import type { Variant } from '@outflank/client';
import { ActionIcon, Anchor, Button, Group, Menu, Text, Title } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ArrowLeft, Ellipsis, Play } from 'lucide-react';
import { useId, useState } from 'react';
import { Link } from 'wouter';
import { useStaff } from '../session/staff';
import { Confirm } from '../shell/confirm';
import { saveFile } from '../shell/save-file';
import { SINGLE_PRESS } from '../shell/single-press';
import { notifyFailure } from '../shell/states';
import { useTitle } from '../shell/title';
import { textAt } from './draft/definition';
import { keepDraft, pathToExtend } from './draft/drafts';
import type { OpenDraft } from './draft/use-draft';
import { ReviewDialog } from './publishing/review-dialog';
import type { Publishing } from './publishing/use-publishing';
import classes from './studio.module.css';
import { TextWithCode } from '../forms/text-with-code';

interface Props {
  readonly draft: OpenDraft;
  readonly latest: Variant | undefined;
  readonly publishing: Publishing;
  /** Why it cannot be published, if so. */
  readonly obstacle: string | undefined;
}

export function EditorHeader({ draft, latest, publishing, obstacle }: Props) {
  const { client } = useStaff();
  const queries = useQueryClient();
  const [asking, setAsking] = useState<'retire' | 'discard' | null>(null);
  const obstacleId = useId();
  const name = textAt(draft.definition ?? {}, 'name') || latest?.name;
  const title = textAt(draft.definition ?? {}, 'title') || (name ?? 'New variant');
  useTitle(title);
  async function act(action: 'retire' | 'restore'): Promise<void> {
    if (latest) await client.variants[action](latest.name);
    await queries.invalidateQueries({ queryKey: ['variants'] });
  }
  const restore = useMutation({ mutationFn: () => act('restore'), onError: notifyFailure });
  const statusParts = [
    latest ? `Revision ${latest.revision}` : publishing.isUnanswered ? 'Perhaps published' : 'Not published',
    latest?.retired && 'retired',
    draft.isEdited && 'draft kept in this browser',
  ];

  return (
    <Group gap="sm" style={{ rowGap: 4 }} {...SINGLE_PRESS}>
      <ActionIcon component={Link} href="/" variant="default" size="lg" aria-label="All variants">
        <ArrowLeft size={18} />
      </ActionIcon>
      <div style={{ flex: '1 1 14rem', minWidth: 0 }}>
        <Title order={1} size="h2" lineClamp={1}>
          {title}
        </Title>
        <Text size="sm" c="dimmed">
          {statusParts.filter(Boolean).join(' · ')}
          {latest && ' · '}
          {latest && (
            <Anchor component={Link} href={`~/variants/${latest.name}`} underline="always" inherit>
              Players’ page
            </Anchor>
          )}
        </Text>
      </div>
      <Group gap="xs" ml="auto">
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon variant="default" size={36} aria-label="More">
              <Ellipsis size={18} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item onClick={() => saveFile(`${name ?? 'variant'}.yaml`, new Blob([draft.text]))}>
              Download YAML
            </Menu.Item>
            {latest && (
              <Menu.Item component={Link} href={pathToExtend(latest.name)}>
                Extend
              </Menu.Item>
            )}
            {draft.isEdited && <Menu.Item onClick={() => setAsking('discard')}>Discard draft</Menu.Item>}
            {latest?.retired === false && <Menu.Item onClick={() => setAsking('retire')}>Retire</Menu.Item>}
          </Menu.Dropdown>
        </Menu>
        {latest?.retired && (
          <Button variant="default" loading={restore.isPending} onClick={() => restore.mutate()}>
            Restore
          </Button>
        )}
        {latest?.playable && (
          <Button
            component={Link}
            href={`~/?variant=${latest.name}`}
            variant="default"
            leftSection={<Play size={15} />}
          >
            Play it
          </Button>
        )}
        <Button
          disabled={obstacle !== undefined}
          aria-describedby={obstacleId}
          loading={publishing.isPending}
          onClick={publishing.publish}
        >
          {publishing.isCopy ? 'Publish a copy' : 'Publish'}
        </Button>
      </Group>
      <Text id={obstacleId} size="sm" className={classes.obstacle} aria-live="polite">
        {obstacle && <TextWithCode>{`Cannot publish: ${obstacle}`}</TextWithCode>}
      </Text>
      <ReviewDialog publishing={publishing} />
      <Confirm
        opened={asking === 'retire'}
        action="Retire"
        onConfirm={() => act('retire')}
        onClose={() => setAsking(null)}
      >
        It will take no new games. Those that exist play on, and you can restore it later.
      </Confirm>
      <Confirm
        opened={asking === 'discard'}
        action="Discard"
        onConfirm={() => keepDraft(draft.path, null)}
        onClose={() => setAsking(null)}
      >
        Your unpublished changes will be lost.
      </Confirm>
    </Group>
  );
}
