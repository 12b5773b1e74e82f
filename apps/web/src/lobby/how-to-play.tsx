import { Paper, Stack, Text, Title } from '@mantine/core';
import { skinOf } from '../boards/skins';
import { useGameTypes } from '../session/catalogue';

/** For someone who has not played here yet. */
export function HowToPlay() {
  const games = useGameTypes().data?.gameTypes;
  if (!games) return null;
  return (
    <Paper component="section" p="md">
      <Title order={2} size="h3">
        How to play
      </Title>
      <Stack component="dl" gap="sm" mt="sm" mb={0}>
        {games.map(({ id, title, summary }) => (
          <div key={id}>
            <Text component="dt" size="sm" fw={600}>
              {title}
            </Text>
            <Text component="dd" size="sm" c="dimmed">
              {skinOf(id).idea ?? summary}
            </Text>
          </div>
        ))}
      </Stack>
    </Paper>
  );
}
