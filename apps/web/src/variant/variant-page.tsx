import { Alert, Anchor, Button, Group, Paper, Text, Title } from '@mantine/core';
import { OutflankError } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { seatColours } from '../boards/seat-colours';
import { skinOf } from '../boards/skins';
import { TopPlayers } from '../ratings/top-players';
import { useGameTypes } from '../session/catalogue';
import { rethrowForPlayer } from '../session/player-words';
import { server } from '../session/server';
import { Empty, QueryView } from '../shell/states';
import { useTitle } from '../shell/title';
import { standing } from './example-words';
import { Examples } from './examples';
import type { Guide } from './guide';
import { variantPath } from './path';
import { Revisions } from './revisions';
import { RulesInWords } from './rules-in-words';
import { Standing } from './standing';
import { StillBoard } from './still-board';
import classes from './variant.module.css';

const To = ({ href, children }: { href: string; children: ReactNode }) => (
  <Anchor component={Link} href={href} underline="always" inherit>
    {children}
  </Anchor>
);

export function VariantPage({ name }: { name: string }) {
  const [query] = useSearchParams();
  const [revision, game] = [query.get('revision'), query.get('game')];
  const choice = game ? { game } : revision ? { revision: Number(revision) } : {};
  const guide = useQuery({
    // Under `variants`, so that publishing or retiring refreshes it.
    queryKey: ['variants', 'guide', name, game, revision],
    queryFn: () => server.variants.guide(name, choice).catch(rethrowForPlayer),
  });
  useTitle(guide.data?.title ?? name);
  useEffect(() => {
    scrollTo(0, 0);
  }, [name, revision, game]);

  if (guide.error instanceof OutflankError && [400, 404].includes(guide.error.status))
    return game || revision ? (
      <Empty title="These rules are not on this server">
        Check the link, or try <To href={variantPath(name)}>the latest rules of the variant</To>.
      </Empty>
    ) : (
      <Empty title="There is no such variant">
        Check the link, or find it in <To href="/">the lobby</To>.
      </Empty>
    );
  return (
    <QueryView query={guide}>
      {(found) => <Contents key={`${found.revision} ${game}`} guide={found} game={game} />}
    </QueryView>
  );
}

function Contents({ guide, game }: { guide: Guide; game: string | null }) {
  const { name, title, description, playable, start, gameType } = guide;
  // Where a game has no steps to list, its summary is how to play it, and need not be said twice.
  const summary = useGameTypes().data?.gameTypes.find(({ id }) => id === gameType)?.summary;
  const isRepeated = description === summary && !skinOf(gameType).basics;
  return (
    <article className={classes.page} style={seatColours(Object.keys(start?.state.seats ?? {}))}>
      <div>
        <Group justify="space-between" align="flex-start" gap="sm">
          <Title order={1} dir="auto" className={classes.heading}>
            {title ?? name}
          </Title>
          <Group gap="xs">
            {game && <BackToGame game={game} />}
            {playable && (
              <Button component={Link} href={`/?variant=${name}`} size="md" leftSection={<Play size={18} />}>
                Play
              </Button>
            )}
          </Group>
        </Group>
        {description && !isRepeated && (
          <Text c="dimmed" dir="auto" mt={4} className={classes.description}>
            {description}
          </Text>
        )}
      </div>
      <Notices guide={guide} game={game} />
      <div className={classes.columns}>
        <RulesInWords guide={guide} />
        {start && <Start start={start} />}
      </div>
      <Examples guide={guide} />
      <TopPlayers variant={name} playable={playable} />
      <Revisions guide={guide} />
    </article>
  );
}

function BackToGame({ game }: { game: string }) {
  const ply = useSearchParams()[0].get('ply');
  const href = `/games/${encodeURIComponent(game)}${ply ? `?ply=${encodeURIComponent(ply)}` : ''}`;
  return (
    <Button component={Link} href={href} size="md" variant="default">
      Back to the game
    </Button>
  );
}

function Notices({ guide, game }: { guide: Guide; game: string | null }) {
  const { name, revision, revisions, retired, playable, start } = guide;
  const isOld = revision < revisions.length;
  if (playable && start && !isOld) return null;
  return (
    <Alert color="yellow" role="note">
      {isOld && (
        <>
          {game
            ? `That game keeps revision ${revision}, which is shown here.`
            : `This is revision ${revision}, an earlier one.`}{' '}
          {playable ? 'A new game gets' : 'See also'} <To href={variantPath(name)}>the latest revision</To>.{' '}
        </>
      )}
      {retired && 'This variant is retired, and takes no new games. Those that exist play on. '}
      {!retired && !playable && 'This variant cannot be played for now, since the server lacks one of its rules. '}
      {!start && 'The start position and the examples cannot be shown.'}
    </Alert>
  );
}

function describeStart({ state, isDrawn }: NonNullable<Guide['start']>): string {
  if (isDrawn) return 'It is drawn by chance for each game. This is one that could come up.';
  return skinOf(state.gameType).describeStart?.(state) ?? (state.result ? standing(state) : '');
}

function Start({ start }: { start: NonNullable<Guide['start']> }) {
  return (
    <Paper component="section" aria-labelledby="start" className={classes.start}>
      <div>
        <Title order={2} size="h3" id="start">
          Start position
        </Title>
        <Text size="sm" c="dimmed">
          {describeStart(start)}
        </Text>
      </div>
      <StillBoard state={start.state} />
      <Standing state={start.state} />
    </Paper>
  );
}
