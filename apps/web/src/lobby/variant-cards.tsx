import { Anchor, Button, Paper, Text, Title, UnstyledButton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { NameInput } from '../session/name-input';
import { variantPath } from '../variant/path';
import { OPPONENTS, titleOf, type Opponent, type Variant } from './choices';
import classes from './lobby.module.css';
import { startOf } from './start';
import { StartPicture } from './start-picture';
import { useDescription } from './variant-rules';

/** Limits the cards shown at first, since each card's picture costs a request. */
const FIRST_TILES = 12;

const Picture = ({ variant }: { variant: Variant }) => <StartPicture state={useQuery(startOf(variant)).data} />;
const Description = ({ variant }: { variant: Variant }) => useDescription(variant);

interface FeaturedProps {
  readonly variant: Variant;
  readonly onPlay: (opponent: Opponent) => void;
  /** Further ways to start a game. */
  readonly children: ReactNode;
}

export function FeaturedVariant({ variant, onPlay, children }: FeaturedProps) {
  return (
    <Paper className={classes.featured}>
      <Picture variant={variant} />
      <div className={classes.heading}>
        <Title order={1} lineClamp={2}>
          {titleOf(variant)}
        </Title>
        <Text c="dimmed" lineClamp={3}>
          <Description variant={variant} />
        </Text>
        <Anchor component={Link} href={variantPath(variant.name)} size="sm" underline="always">
          Read the rules
        </Anchor>
      </div>
      <div className={classes.actions}>
        {OPPONENTS.map(({ value, action, Icon }) => (
          <Button
            key={value}
            size={value === 'bot' ? 'lg' : 'sm'}
            px="xs"
            variant={value === 'bot' ? 'filled' : 'default'}
            leftSection={<Icon size={value === 'bot' ? 22 : 16} />}
            onClick={() => onPlay(value)}
          >
            {action}
          </Button>
        ))}
        {children}
        <NameInput />
      </div>
    </Paper>
  );
}

export function VariantTiles({ variants, onPick }: { variants: readonly Variant[]; onPick: (name: string) => void }) {
  const [most, setMost] = useState(FIRST_TILES);
  if (variants.length === 0) return null;
  return (
    <section aria-labelledby="variants">
      <Title order={2} size="h3" id="variants" mb="xs">
        More to play
      </Title>
      <div className={classes.tiles}>
        {variants.slice(0, most).map((variant) => (
          <UnstyledButton key={variant.name} className={classes.tile} onClick={() => onPick(variant.name)}>
            <Picture variant={variant} />
            <span>
              <Text component="span" fw={600} lineClamp={1}>
                {titleOf(variant)}
              </Text>{' '}
              <Text component="span" size="sm" c="dimmed" lh={1.3} lineClamp={2}>
                <Description variant={variant} />
              </Text>
            </span>
          </UnstyledButton>
        ))}
        {variants.length > most && (
          <Button variant="default" h="auto" mih={36} onClick={() => setMost(most + FIRST_TILES)}>
            More variants
          </Button>
        )}
      </div>
    </section>
  );
}
