import type { Schemas } from '@outflank/client';
import { Anchor, SegmentedControl, Stack, Text, Title } from '@mantine/core';
import { Link, useLocation } from 'wouter';
import { useGameTypes } from '../../session/catalogue';
import { ErrorAlert, Loading } from '../../shell/states';
import { useTitle } from '../../shell/title';
import { textAt } from '../draft/definition';
import { drafts, keepDraft, pathToNewDraft } from '../draft/drafts';
import { makeYaml, parseYaml } from '../draft/yaml-text';
import type { Mix } from './entries';
import { Gallery } from './gallery';
import { freeName, placeIn, titleOf, withMix } from './mixed-text';
import { openingPlaces } from './opening-places';
import { pathToGallery, useSections } from './sections';

interface Props {
  readonly section: string | undefined;
  readonly variants: readonly Schemas['VariantSummaryDto'][];
}

export function GalleryPage({ section, variants }: Props) {
  useTitle('Rule gallery');
  const [, navigate] = useLocation();
  const { error, refetch } = useGameTypes();
  const sections = useSections();
  const shown = sections.find(({ value }) => value === section) ?? sections[0];
  if (!shown) return error ? <ErrorAlert error={error} onRetry={() => void refetch()} /> : <Loading />;
  const { value, gameType, parent } = shown;

  function startDraft(mix: Mix, titles: readonly string[]): void {
    const drafted = Object.values(drafts.get()).map(({ text }) => textAt(parseYaml(text).definition ?? {}, 'name'));
    const name = freeName(mix, [...variants.map((each) => each.name), ...drafted]);
    const path = pathToNewDraft(parent);
    keepDraft(path, { text: withMix(makeYaml({ name, title: titleOf(titles), extends: parent }), mix), base: 0 });
    openingPlaces.set(path, placeIn(mix));
    navigate(path);
    scrollTo(0, 0);
  }

  return (
    <Stack gap="sm">
      <div>
        <Anchor component={Link} href="/" size="sm">
          All variants
        </Anchor>
        <Title order={1}>Rule gallery</Title>
        <Text c="dimmed">Pick one, or several to mix. You get a draft with a copy of each, to play and to change.</Text>
      </div>
      <Gallery
        place={pathToGallery(value)}
        gameType={gameType}
        definition={{ extends: parent }}
        action="Start a draft"
        onUse={startDraft}
      >
        <SegmentedControl
          aria-label="Game"
          data={sections}
          maw="100%"
          style={{ overflowX: 'auto' }}
          value={value}
          onChange={(next) => navigate(pathToGallery(next), { replace: true })}
        />
      </Gallery>
    </Stack>
  );
}
