import { Anchor, Button, Group, Paper, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { lazy, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { USUAL_VARIANT } from '../boards/skins';
import { leaderboardPath, ratedGamePath } from '../ratings/paths';
import { usePlayerRatings, useVariantTitles } from '../ratings/queries';
import { describeRating, describeRecord, PROVISIONAL_NOTE } from '../ratings/words';
import { Empty, Loading, QueryView } from '../shell/states';
import { formatCount, pluralize } from '../shell/words';
import classes from './profile.module.css';

const RatingGraph = lazy(async () => ({ default: (await import('./rating-graph')).RatingGraph }));

export function PlayerRatings({ playerId, isMe }: { playerId: string; isMe: boolean }) {
  return (
    <Paper component="section" aria-labelledby="ratings" px="md" py="sm">
      <Title order={2} size="h3" id="ratings" mb="sm">
        Ratings
      </Title>
      <QueryView query={usePlayerRatings(playerId)}>
        {(ratings) => <ByVariant playerId={playerId} isMe={isMe} ratings={ratings} />}
      </QueryView>
    </Paper>
  );
}

interface Props {
  readonly playerId: string;
  readonly isMe: boolean;
  readonly ratings: readonly Schemas['PlayerRatingDto'][];
}

function ByVariant({ playerId, isMe, ratings }: Props) {
  const titleOf = useVariantTitles();
  const [picked, setPicked] = useState<string>();
  const shown = ratings.find(({ variant }) => variant === picked) ?? ratings[0];
  if (!shown)
    return (
      <Empty title="No rating yet">
        A player with a login gets one in a variant by finishing a rated game of it.
        {isMe && (
          <Button
            component={Link}
            href={ratedGamePath(USUAL_VARIANT)}
            display="block"
            w="fit-content"
            mx="auto"
            mt="sm"
          >
            Play a rated game
          </Button>
        )}
      </Empty>
    );
  return (
    <Stack gap="sm">
      <div className={classes.variants} role="group" aria-label="Variants">
        {ratings.map((each) => (
          <UnstyledButton
            key={each.variant}
            className={classes.variant}
            aria-pressed={each === shown}
            onClick={() => setPicked(each.variant)}
          >
            <Text span size="sm" truncate dir="auto">
              {titleOf(each.variant)}
            </Text>
            <b>{describeRating(each)}</b>
            <Text span size="xs" c="dimmed">
              {each.rank !== null && `Rank ${formatCount(each.rank)} · `}
              {pluralize(each.games, 'game')}
            </Text>
          </UnstyledButton>
        ))}
      </div>
      <Group justify="space-between" gap="xs">
        <Text size="sm">{describeRecord(shown)}</Text>
        <Anchor component={Link} href={leaderboardPath(shown.variant)} size="sm" underline="always">
          Leaderboard
        </Anchor>
      </Group>
      <Suspense fallback={<Loading />}>
        <RatingGraph playerId={playerId} standing={shown} title={titleOf(shown.variant)} />
      </Suspense>
      {ratings.some(({ provisional }) => provisional) && (
        <Text size="xs" c="dimmed">
          {PROVISIONAL_NOTE}
        </Text>
      )}
    </Stack>
  );
}
