import { Button, Modal } from '@mantine/core';
import { LayoutGrid } from 'lucide-react';
import { use, useEffect, useState } from 'react';
import type { OpenDraft } from '../draft/use-draft';
import type { Inheritance } from '../draft/use-inheritance';
import { ShowInYaml } from '../draft/yaml-cursor';
import { nounOf, type Mix } from './entries';
import { Gallery } from './gallery';
import { placeIn, withMix } from './mixed-text';
import { openingPlaces } from './opening-places';

export function AddFromGallery({ draft, inheritance }: { draft: OpenDraft; inheritance: Inheritance }) {
  const { path, text, definition, write } = draft;
  const { gameType, inherited } = inheritance;
  const showInYaml = use(ShowInYaml);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const place = openingPlaces.get(path);
    openingPlaces.delete(path);
    if (place) showInYaml(place);
  }, [path, showInYaml]);

  function add(mix: Mix): void {
    write(withMix(text, mix, inherited));
    setOpen(false);
    showInYaml(placeIn(mix));
  }

  return (
    <>
      <Button
        variant="default"
        h="auto"
        py={8}
        styles={{ label: { whiteSpace: 'normal', lineHeight: 1.25 } }}
        leftSection={<LayoutGrid size={16} />}
        onClick={() => setOpen(true)}
      >
        Add a {nounOf(gameType)} from the gallery, or write one
      </Button>
      <Modal opened={isOpen} onClose={() => setOpen(false)} title="Rule gallery" size="72rem" xOffset="2vw">
        <Gallery place={path} gameType={gameType} definition={definition ?? {}} action="Add to the draft" onUse={add} />
      </Modal>
    </>
  );
}
