import { Anchor, Box, Group, Text, Title } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { Link, useSearchParams } from 'wouter';
import { useVariants } from '../session/catalogue';
import { describeClock, idInWords } from '../shell/words';
import { variantPath } from '../variant/path';
import { GameMenu } from './game-menu';
import type { LiveGame } from './use-live-game';

export function describeRule(key: string, parameters: unknown): string {
  const { rows, columns } = parameters as { rows?: number; columns?: number };
  return key === 'board-size' && rows && columns ? `${rows} × ${columns}` : idInWords(key);
}

function RuleSummaries({ summaries, mostUnfolded }: { summaries: readonly string[]; mostUnfolded: number }) {
  if (summaries.length < 2)
    return (
      <Text size="sm" c="dimmed">
        {summaries.map(isolated)}
      </Text>
    );
  return (
    <Text component="details" open={summaries.length <= mostUnfolded} size="sm" c="dimmed">
      <summary style={{ cursor: 'pointer' }}>{summaries.length} house rules</summary>
      <Box component="ul" m={0} pl="lg">
        {summaries.map((summary) => (
          <li key={summary}>{isolated(summary)}</li>
        ))}
      </Box>
    </Text>
  );
}

interface Props {
  readonly game: LiveGame;
  /** The summaries of its house rules. */
  readonly rules: readonly string[];
  /** The ply on the board, if that may not be the latest. */
  readonly shownPly?: number;
  /** More rules than this are folded away, or they would push the rest off the page. */
  readonly mostUnfolded?: number;
}

/** What the game is: its variant, any rules of its own, and where it came from. */
export function About({ game, rules, shownPly = game.state.ply, mostUnfolded = 1 }: Props) {
  const { state } = game;
  const ply = useSearchParams()[0].get('ply');
  const variant = useVariants().data?.variants.find(({ name }) => name === state.variant.name);
  const { source } = state;
  const title = variant?.title ?? state.variant.name ?? capitalised(state.gameType);
  const own = Object.keys(state.overrides).filter((key) => key !== 'clock' && state.overrides[key] !== null);
  const clock = state.overrides.clock as Parameters<typeof describeClock>[0] | null | undefined;
  const facts = [
    state.name !== null && title,
    state.rated && 'Rated',
    isolated(source?.tournament ?? ''),
    source?.playedOn,
    isolated(source?.site ?? ''),
    source?.opening && 'XOT: the first eight moves were given',
    state.origin === 'fork' && 'Forked from another game',
    clock && describeClock(clock),
    own.length > 0 && `Changed for this game: ${own.map((key) => describeRule(key, state.overrides[key])).join(', ')}`,
    state.voided && 'Void',
  ].filter(Boolean);
  // A later revision's description may not match this game's rules.
  const description = variant?.revision === state.variant.revision ? variant.description : null;
  return (
    <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs" style={{ gridArea: 'about' }}>
      <Box miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Title order={1} size="h2" lineClamp={3} title={state.name ?? title}>
          {isolated(state.name ?? title)}
        </Title>
        <Text size="sm" c="dimmed">
          {facts.join(' · ')}
        </Text>
        <Text size="sm" c="dimmed" lineClamp={4}>
          {description}
        </Text>
        <RuleSummaries
          summaries={[...new Set(rules)].filter((summary) => summary !== description)}
          mostUnfolded={mostUnfolded}
        />
        {state.variant.name !== null && (
          <Anchor
            component={Link}
            href={variantPath(state.variant.name, { revision: state.variant.revision, game: state.id, ply })}
            size="sm"
            underline="always"
          >
            Rules of this game
          </Anchor>
        )}
      </Box>
      <GameMenu game={game} ply={shownPly} />
    </Group>
  );
}
