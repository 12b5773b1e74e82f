import type { Schemas } from '@outflank/client';
import { Button, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { Plus } from 'lucide-react';
import { Link } from 'wouter';
import { USUAL_VARIANT } from '../boards/skins';
import { useStored } from '../session/stored-value';
import { useTitle } from '../shell/title';
import { listed } from '../shell/words';
import { textAt } from './draft/definition';
import { drafts, pathToEdit, pathToExtend } from './draft/drafts';
import { parentsOf } from './draft/parents';
import { parseYaml } from './draft/yaml-text';
import { GalleryInvitation } from './gallery/invitation';
import { MissingModules } from './missing-modules';
import classes from './studio.module.css';

type Summary = Schemas['VariantSummaryDto'];

interface Card {
  readonly title: string;
  readonly note: string;
  readonly description: string | null;
  readonly action: string;
  readonly path: string;
  readonly published?: Summary;
}

export function VariantList({ variants }: { variants: readonly Summary[] }) {
  useTitle('Variant studio');
  const kept = useStored(drafts);
  const cardOf = (published: Summary): Card => {
    const { name, title, description, revision, builtIn, retired } = published;
    return {
      title: title ?? name,
      description,
      published,
      ...(builtIn
        ? { note: retired ? `${name} · built in` : name, action: 'Extend', path: pathToExtend(name) }
        : {
            note: `${name} · revision ${revision}${pathToEdit(name) in kept ? ' · has a draft' : ''}`,
            action: 'Edit',
            path: pathToEdit(name),
          }),
    };
  };
  const unpublished = Object.entries(kept).flatMap(([path, { text, base }]): Card[] => {
    if (base > 0) return [];
    const written = parseYaml(text).definition ?? {};
    const title = textAt(written, 'title') || textAt(written, 'name') || 'Untitled';
    const parent = listed(parentsOf(written));
    const note = parent === '' ? 'Not published' : `Not published · extends ${parent}`;
    return [{ title, note, description: textAt(written, 'description'), action: 'Continue', path }];
  });
  const cards = (keep: (variant: Summary) => boolean): Card[] => variants.filter(keep).map(cardOf);
  const own = [...unpublished, ...cards(({ builtIn, retired }) => !builtIn && !retired)];

  return (
    <Stack gap="lg" className={classes.studio}>
      <Group justify="space-between">
        <Title order={1}>Variant studio</Title>
        <Button component={Link} href={pathToExtend(USUAL_VARIANT)} leftSection={<Plus size={16} />}>
          New variant
        </Button>
      </Group>
      <GalleryInvitation />
      <VariantSection title="Yours" cards={own} />
      <VariantSection title="Built in" cards={cards(({ builtIn, retired }) => builtIn && !retired)} />
      <VariantSection title="Retired" cards={cards(({ retired }) => retired)} />
    </Stack>
  );
}

function VariantSection({ title: heading, cards }: { title: string; cards: readonly Card[] }) {
  if (cards.length === 0) return null;
  return (
    <section aria-label={heading}>
      <Title order={2} size="h3" mb="xs">
        {heading}
      </Title>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="sm" verticalSpacing="sm">
        {cards.map(({ title, note, description, action, path, published }) => (
          <Paper key={path} p="md">
            <Group wrap="nowrap" align="flex-start" gap="xs">
              <div style={{ flex: 1, minWidth: 0 }}>
                <Text fw={600} truncate>
                  {title}
                </Text>
                <Text size="xs" c="dimmed">
                  {note}
                </Text>
              </div>
              <Button component={Link} href={path} variant="default" size="xs" aria-label={`${action} ${title}`}>
                {action}
              </Button>
            </Group>
            {description && (
              <Text size="sm" mt="xs" lineClamp={2}>
                {description}
              </Text>
            )}
            {published && <MissingModules variant={published} mt="xs" />}
          </Paper>
        ))}
      </SimpleGrid>
    </section>
  );
}
