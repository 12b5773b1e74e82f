import { Paper, Stack, Text, Title } from '@mantine/core';

const GAMES = {
  Reversi:
    'Place a disc so that it traps a line of your opponent’s discs against another of yours, and they turn to your colour. When nobody can move, more discs win. A corner never turns.',
  Santorini:
    'Move one of your two workers, then build beside it. A worker climbs one level at a time, and the first to step up to the third wins. Each god bends a rule for its side.',
};

/** For someone who has not played here yet. */
export function HowToPlay() {
  return (
    <Paper component="section" p="md">
      <Title order={2} size="h3">
        How to play
      </Title>
      <Stack component="dl" gap="sm" mt="sm" mb={0}>
        {Object.entries(GAMES).map(([game, idea]) => (
          <div key={game}>
            <Text component="dt" size="sm" fw={600}>
              {game}
            </Text>
            <Text component="dd" size="sm" c="dimmed">
              {idea}
            </Text>
          </div>
        ))}
      </Stack>
    </Paper>
  );
}
