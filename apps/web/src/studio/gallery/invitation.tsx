import { Button, Group, Paper, Text, ThemeIcon, Title } from '@mantine/core';
import { Lightbulb } from 'lucide-react';
import { Link } from 'wouter';
import { pathToGallery, useSections } from './sections';

export function GalleryInvitation() {
  const sections = useSections();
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
          {sections.map((section, index) => (
            <Button
              key={section.value}
              component={Link}
              href={pathToGallery(section.value)}
              variant={index === 0 ? 'filled' : 'default'}
            >
              {index === 0 ? 'Open the gallery' : section.label}
            </Button>
          ))}
        </Group>
      </Group>
    </Paper>
  );
}
