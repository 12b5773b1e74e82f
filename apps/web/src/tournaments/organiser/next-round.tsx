import { Button, Group, Stack, Text } from '@mantine/core';
import type { Tournament, TournamentGame } from '@outflank/client';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Confirm } from '../../shell/confirm';
import { SINGLE_PRESS } from '../../shell/single-press';
import { notifyFailure } from '../../shell/states';
import { listed, pluralize } from '../../shell/words';
import { nameIn } from '../roster';
import { isAbsent, outstandingGames, sidesOf } from '../rounds';
import { describePair } from '../words';
import { ResultButton } from './row-buttons';
import type { Organise } from './use-organiser';

interface Props {
  readonly tournament: Tournament;
  readonly organise: Organise;
}

/** Games that have not started are listed first, since they are the ones that need the organiser. */
const hasStarted = ({ status }: TournamentGame): boolean => status !== 'waiting';

function describeDelay(tournament: Tournament, game: TournamentGame): string {
  const absent = sidesOf(tournament, game).filter((side) => isAbsent(game, side));
  if (absent.length === 0) return 'Playing';
  const names = listed(absent.map(({ playerId }) => nameIn(tournament, playerId)));
  return absent.length > 1 ? 'Neither has shown up' : `${names} has not shown up`;
}

/** A Swiss has fewer rounds than players. Undefined where those that are planned will do. */
const fewerRounds = ({ round, system, plannedRounds, players }: Tournament): number | undefined =>
  round === 0 && system === 'swiss' && plannedRounds >= players ? players - 1 : undefined;

/** Pairs the next round, or says what it waits for. */
export function NextRound({ tournament, organise }: Props) {
  const { id, round, plannedRounds, players } = tournament;
  const [isAsking, setAsking] = useState(false);
  const outstanding = outstandingGames(tournament).toSorted((a, b) => Number(hasStarted(a)) - Number(hasStarted(b)));
  const isLast = round > 0 && round >= plannedRounds;
  const rounds = fewerRounds(tournament);
  // Players may have entered since the last poll, and a cut in the rounds must not rest on that.
  const pair = () => organise(async (api) => api.pair(id, { rounds: rounds && fewerRounds(await api.get(id)) }));
  const pairing = useMutation({ mutationFn: pair, onError: notifyFailure });

  return (
    <Stack gap="xs">
      {!isLast && (
        <Button
          size="md"
          disabled={outstanding.length > 0 || players < 2}
          loading={pairing.isPending}
          {...SINGLE_PRESS}
          onClick={() => (round === 0 ? setAsking(true) : pairing.mutate())}
        >
          Pair round {round + 1}
        </Button>
      )}
      {players < 2 && !isLast && <Text size="sm">A round needs at least two players.</Text>}
      {outstanding.length > 0 && (
        <>
          <Text size="sm">
            {isLast ? 'The tournament ends after' : `Round ${round + 1} waits for`}{' '}
            {outstanding.length === 1 ? 'this game' : `these ${outstanding.length} games`}:
          </Text>
          <Stack
            component="ul"
            aria-label="Outstanding games"
            gap={6}
            m={0}
            p={0}
            mah="17rem"
            style={{ overflowY: 'auto' }}
          >
            {outstanding.map((game) => (
              <Group component="li" key={game.gameId} wrap="nowrap" gap="xs">
                <div style={{ flex: 1, minWidth: 0 }}>
                  <Text size="sm" fw={550} lineClamp={3}>
                    {describePair(tournament, game)}
                  </Text>
                  <Text
                    size="xs"
                    c={game.status === 'waiting' ? 'var(--amber)' : 'dimmed'}
                    style={{ overflowWrap: 'anywhere' }}
                  >
                    {describeDelay(tournament, game)}
                  </Text>
                </div>
                <ResultButton tournament={tournament} game={game} organise={organise} />
              </Group>
            ))}
          </Stack>
        </>
      )}
      <Confirm
        opened={isAsking}
        action="Start the tournament"
        isHarmless
        onConfirm={pair}
        onClose={() => setAsking(false)}
      >
        {pluralize(players, 'player')} will play {pluralize(rounds ?? plannedRounds, 'round')}
        {rounds !== undefined && `, since they are too few for ${plannedRounds}`}. Latecomers can still enter, and are
        paired from the next round.
      </Confirm>
    </Stack>
  );
}
