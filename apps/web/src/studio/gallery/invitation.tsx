import { Button, Group, Paper, Text, ThemeIcon, Title } from '@mantine/core';
import { Lightbulb } from 'lucide-react';
import { Link } from 'wouter';
import { pathToGallery } from './gallery-page';

export function GalleryInvitation() {
  return (
    <Paper component="section" aria-label="Invent a rule" p="md">
      <Group>
        <ThemeIcon variant="light" size={48} radius="xl" visibleFrom="xs">
          <Lightbulb />
        </ThemeIcon>
        <div style={{ flex: '1 1 18rem' }}>
          <Title order={2}>Invent a rule</Title>
          <Text size="sm" c="dimmed">
            Start from walls, bombs, gravity and many more, mix several, or write your own from nothing. It needs no
            code, and you can play it as you type.
          </Text>
        </div>
        <Group gap="xs">
          <Button component={Link} href={pathToGallery()}>
            Open the gallery
          </Button>
          <Button component={Link} href={pathToGallery('cards')} variant="default">
            Santorini cards
          </Button>
        </Group>
      </Group>
    </Paper>
  );
}
