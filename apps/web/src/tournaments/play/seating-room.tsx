import { Button, Group, Loader, Paper, Stack, Text } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { Check } from 'lucide-react';
import { seatColours } from '../../boards/seat-colours';
import { SeatMark } from '../../boards/seats';
import { About } from '../../game/about';
import { namedSummariesOf, useGameRules } from '../../game/data-rules';
import { useCommand } from '../../game/use-command';
import type { LiveGame } from '../../game/use-live-game';
import { usePlayer } from '../../session/player';
import { useTitle } from '../../shell/title';
import { Countdown } from '../countdown';
import { EntrantName } from '../roster';
import { useTournament } from '../use-tournament';
import { AfterGame } from './after-game';
import { TournamentLine, type GameProps } from './tournament-line';

/** A tournament's game that has not started. Taking one's seat is showing up. */
export function SeatingRoom({ game, place }: { game: LiveGame; place: GameProps['place'] }) {
  const { state, isDisconnected } = game;
  const { id, seats } = state;
  const me = usePlayer()?.id;
  const rules = namedSummariesOf(useGameRules(state));
  const { data: tournament } = useTournament(place.id);
  const { send, isPending } = useCommand(game);
  const round = tournament?.rounds[place.round - 1];
  const playerIn = (seat: string) => round?.games.find(({ gameId }) => gameId === id)?.seats[seat];
  const isOpen = state.status === 'waiting';
  const mySeat = Object.keys(seats).find((seat) => me && (seats[seat]?.id ?? state.reserved[seat]) === me);
  const isDue = isOpen && mySeat !== undefined && !seats[mySeat];
  useTitle(isDue ? 'Your game is ready' : isOpen ? 'Waiting for players' : 'Not played');

  return (
    <Paper maw="32rem" mx="auto" mt="4vh" p="lg" style={seatColours(Object.keys(seats))}>
      <Stack>
        <TournamentLine state={state} place={place} size="lg" fw={650} />
        <About game={game} rules={rules} mostUnfolded={3} />
        <Stack component="ul" gap="xs" m={0} p={0} aria-label="Seats">
          {Object.entries(seats).map(([seat, holder]) => (
            <Group component="li" key={seat} wrap="nowrap" gap="sm" mih={36}>
              <SeatMark seat={seat} size={20} />
              <Text component="div" flex={1} miw={0} fw={600} lh={1.3}>
                {tournament && <EntrantName tournament={tournament} id={playerIn(seat) ?? ''} />}
                <Text size="xs" c="dimmed">
                  {capitalised(seat)}
                  {seat === mySeat && ', you'}
                </Text>
              </Text>
              {isOpen && (
                <Group gap={4} wrap="nowrap" flex="none" fz="sm" c={holder ? 'var(--mantine-color-anchor)' : 'dimmed'}>
                  {holder && <Check size={16} />}
                  {holder ? 'Seated' : 'Not seated'}
                </Group>
              )}
            </Group>
          ))}
        </Stack>
        {isDue && (
          <Button size="lg" loading={isPending} onClick={() => send(({ games }) => games.join(id, { seat: mySeat }))}>
            Take your seat
          </Button>
        )}
        {isOpen && round?.noShowAt && !isDisconnected && (
          <Text size="sm">
            {isDue ? 'Take it within' : 'Whoever is not seated within'} <Countdown to={round.noShowAt} />
            {isDue ? ', or you forfeit the game.' : ' forfeits the game.'}
          </Text>
        )}
        {isOpen && !mySeat && (
          <Text size="sm">You are watching. If a seat is yours, sign in, or use the browser in which you entered.</Text>
        )}
        {isOpen ? (
          <Group gap="xs" wrap="nowrap" role="status">
            <Loader size="xs" flex="none" />
            <Text size="sm" c="dimmed">
              {isDisconnected ? 'Connection lost. Reconnecting…' : 'The game starts as soon as both are seated.'}
            </Text>
          </Group>
        ) : (
          <AfterGame state={state} place={place} />
        )}
      </Stack>
    </Paper>
  );
}
