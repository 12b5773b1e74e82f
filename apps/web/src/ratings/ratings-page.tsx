import { Anchor, Button, Group, NativeSelect, Stack, Title } from '@mantine/core';
import { Play } from 'lucide-react';
import { useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { USUAL_VARIANT } from '../boards/skins';
import { playable, titleOf, type Variant } from '../lobby/choices';
import { useVariants } from '../session/catalogue';
import { Empty, QueryView } from '../shell/states';
import { useTitle } from '../shell/title';
import { pluralize } from '../shell/words';
import { variantPath } from '../variant/path';
import { Leaderboard } from './leaderboard';
import { leaderboardPath, ratedGamePath } from './paths';
import { useRatedVariants } from './queries';

/** With no variant named, it shows the one with the most rated players. */
export function RatingsPage({ variant }: { variant?: string | undefined }) {
  const [all, rated] = [useVariants(), useRatedVariants()];
  useTitle('Ratings');
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <QueryView query={all}>
      {({ variants }) => (
        <QueryView query={rated}>
          {(counts) => (
            <Contents
              name={variant ?? counts[0]?.variant ?? USUAL_VARIANT}
              variants={variants}
              players={new Map(counts.map((each) => [each.variant, each.players]))}
            />
          )}
        </QueryView>
      )}
    </QueryView>
  );
}

interface Props {
  readonly name: string;
  readonly variants: readonly Variant[];
  /** By variant, fullest first. */
  readonly players: ReadonlyMap<string, number>;
}

function Contents({ name, variants, players }: Props) {
  const [, navigate] = useLocation();
  const byName = new Map(variants.map((each) => [each.name, each]));
  const variant = byName.get(name);
  if (!variant)
    return (
      <Empty title="There is no such variant">
        Check the link, or see{' '}
        <Anchor component={Link} href="/ratings" underline="always" inherit>
          the other ratings
        </Anchor>
        .
      </Empty>
    );

  const offered = new Set([...players.keys(), ...playable(variants).map((each) => each.name), name]);
  const choices = [...offered].map((value) => {
    const [found, count] = [byName.get(value), players.get(value)];
    return { value, label: `${found ? titleOf(found) : value}${count ? ` (${pluralize(count, 'player')})` : ''}` };
  });
  return (
    <Stack maw="46rem" mx="auto" gap="sm">
      <Group justify="space-between" gap="sm">
        <Title order={1}>Ratings</Title>
        {variant.playable && (
          <Button component={Link} href={ratedGamePath(name)} leftSection={<Play size={16} />}>
            Play a rated game
          </Button>
        )}
      </Group>
      <Group wrap="nowrap">
        <NativeSelect
          aria-label="Variant"
          size="md"
          flex={1}
          data={choices}
          value={name}
          onChange={({ currentTarget }) => navigate(leaderboardPath(currentTarget.value))}
        />
        <Anchor component={Link} href={variantPath(name)} underline="always">
          Rules
        </Anchor>
      </Group>
      <Leaderboard key={name} variant={name} title={titleOf(variant)} />
    </Stack>
  );
}
