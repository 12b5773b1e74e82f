import { Anchor, Paper, Stack, Text, Title } from '@mantine/core';
import type { Tournament } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { Link } from 'wouter';
import { describeRule } from '../../game/about';
import { describeClock, describeDuration, listed, pluralize } from '../../shell/words';
import { variantPath } from '../../variant/path';
import { useClock, useVariantTitle } from '../use-facts';
import { SYSTEM_NAMES, SYSTEM_NOTES } from '../words';
import { EntryLink } from './entry-link';

function explainClock(clock: ReturnType<typeof useClock>, { firstMoveSeconds }: Tournament): string | undefined {
  if (!clock) return clock === null ? 'None.' : undefined;
  const { initialSeconds, incrementSeconds = 0 } = clock;
  const increment = incrementSeconds > 0 ? `, and ${incrementSeconds} s more with every turn` : '';
  const start = firstMoveSeconds
    ? ` It starts after your first move, which you must make within ${describeDuration(1000 * firstMoveSeconds)}.`
    : '';
  return `${describeClock({ initialSeconds })} for each player${increment}.${start} Running out of time loses.`;
}

/** The tournament's rules, in words. */
export function Terms({ tournament, showsLink }: { tournament: Tournament; showsLink: boolean }) {
  const { id, variant, rules, system, status, plannedRounds, players, rated, noShowSeconds, organiser } = tournament;
  const changed = Object.entries(rules).filter(([key, value]) => key !== 'clock' && value !== null);
  const length = `${pluralize(plannedRounds, 'round')}${status === 'waiting' ? ' with the players so far' : ''}`;
  const terms = {
    Game: (
      <>
        <Anchor component={Link} href={variantPath(variant.name, variant)} underline="always" inherit>
          {useVariantTitle(tournament)}
        </Anchor>
        {changed.length > 0 && `, changed by: ${listed(changed.map(([key, value]) => describeRule(key, value)))}`}
        {rated ? '. Rated.' : '. Not rated.'}
      </>
    ),
    Clock: explainClock(useClock(tournament), tournament),
    [SYSTEM_NAMES[system]]: `${SYSTEM_NOTES[system]}${players > 1 && status !== 'ended' ? ` ${length}.` : ''}`,
    Points: `1 for a win${system === 'swiss' || tournament.standings.some(({ byes }) => byes > 0) ? ' or a bye' : ''}, and ½ for a draw.`,
    'No-shows':
      noShowSeconds === null
        ? 'The organiser decides when a missing player forfeits.'
        : `Take your seat within ${describeDuration(1000 * noShowSeconds)} of the pairing, or you forfeit that game.`,
    Organiser: organiser.name && isolated(organiser.name),
  };
  return (
    <Paper component="section" aria-labelledby="terms" p="md">
      <Title order={2} size="h3" id="terms">
        How it is played
      </Title>
      <Stack component="dl" gap="xs" mt="xs" mb={showsLink ? 'sm' : 0}>
        {Object.entries(terms).map(
          ([term, text]) =>
            text && (
              <div key={term}>
                <Text component="dt" size="sm" fw={600}>
                  {term}
                </Text>
                <Text component="dd" size="sm" c="dimmed">
                  {text}
                </Text>
              </div>
            ),
        )}
      </Stack>
      {showsLink && <EntryLink id={id} />}
    </Paper>
  );
}
