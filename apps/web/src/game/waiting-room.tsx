import { Anchor, Button, Group, Loader, Paper, Stack, Text } from '@mantine/core';
import { capitalised, describeSeats, isEvent } from '@outflank/client';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { seatColours } from '../boards/seat-colours';
import { SeatMark } from '../boards/seats';
import { skinOf } from '../boards/skins';
import { HolderName } from '../session/holder-name';
import { NameInput } from '../session/name-input';
import { NeedsLogin } from '../session/needs-login';
import { usePlayer } from '../session/player';
import { CopyField } from '../shell/copy-field';
import { useTitle } from '../shell/title';
import { About } from './about';
import { namedSummariesOf, summariesOf, useGameRules } from './data-rules';
import { describeEnding } from './ending';
import { LazyBotDialog } from './lazy-bot-dialog';
import { RematchButton } from './rematch-button';
import { RematchNote } from './rematch-note';
import { partnersOf, seatsOf } from './seating';
import { waitingTitle } from './titles';
import { useCommand } from './use-command';
import type { LiveGame } from './use-live-game';
import { useMayAskBots } from './use-may-ask-bots';

/** A game that has not started. */
export function WaitingRoom({ game }: { game: LiveGame }) {
  const { state, history, isDisconnected } = game;
  const { id, seats, reserved, status } = state;
  const me = usePlayer();
  const rules = useGameRules(state);
  const summaries = skinOf(state.gameType).cards ? namedSummariesOf(rules) : summariesOf(rules);
  const [, navigate] = useLocation();
  const { send, isPending } = useCommand(game);
  const [botSeat, setBotSeat] = useState<{ seat: string; button: HTMLElement } | null>(null);
  const [created] = history.events;
  const setup = created && isEvent(created, 'GameCreated') ? created.data : undefined;
  const isCreator = me !== null && setup?.creator === me.id;
  const isSeated = seatsOf(state, me?.id).length > 0;
  const isOpen = status === 'waiting';
  const isFree = (seat: string): boolean => isOpen && !seats[seat] && (reserved[seat] ?? me?.id) === me?.id;
  const mayAskBots = useMayAskBots(game) && !state.rated;
  const lacksLogin = !!state.rated && !me?.username;
  const canJoin = (seat: string): boolean =>
    isFree(seat) && !lacksLogin && (!isSeated || setup?.rematchOf !== undefined);
  const canSeatBot = (seat: string): boolean => isFree(seat) && isCreator && mayAskBots && !(seat in reserved);
  const wasInvited = isCreator || isSeated || Object.values(reserved).some((player) => player === me?.id);
  const hasFreeSeat = Object.keys(seats).some(isFree);
  useTitle(waitingTitle(game, me?.id));

  // Stays on the page if leaving is refused, since the game may just have started.
  const leave = (): void =>
    send(async ({ games }) => {
      let answer = await games.leave(id);
      while (seatsOf(answer.state, me?.id).length > 0) answer = await games.leave(id);
      navigate('/');
      return answer;
    });
  const closeBotDialog = (): void => {
    setBotSeat(null);
    botSeat?.button.focus();
  };
  return (
    <Paper maw="32rem" mx="auto" mt="6vh" p="lg" style={seatColours(Object.keys(seats))}>
      <Stack>
        <About game={game} rules={summaries} mostUnfolded={3} />
        {isOpen && state.rated && (
          <Text size="sm">
            <b>This game is rated.</b> Its result changes the players’ ratings in this variant.
          </Text>
        )}
        {!isSeated && hasFreeSeat && (lacksLogin ? <NeedsLogin to="join a rated game" /> : <NameInput />)}
        {isOpen && !isSeated && !hasFreeSeat && (
          <Text size="sm" role="alert">
            <b>Every free seat is kept for another player,</b> so you can only watch. If one is meant for you, sign in,
            or open this link in the browser that you played in.
          </Text>
        )}
        <Stack component="ul" gap="xs" m={0} p={0} aria-label="Seats">
          {Object.entries(seats).map(([seat, holder]) => (
            <Group component="li" key={seat} wrap="nowrap" gap="sm" mih={36}>
              <SeatMark seat={seat} size={20} />
              <Text flex={1} truncate fw={holder ? 550 : undefined} c={holder ? undefined : 'dimmed'}>
                {!holder && !isOpen ? (
                  'Empty seat'
                ) : !holder && seat in reserved ? (
                  'Reserved seat'
                ) : (
                  <HolderName holder={holder} tag link />
                )}
                {partnersOf(state, seat).length > 0 && (
                  <Text span size="xs" c="dimmed" display="block">
                    {capitalised(seat)}, with {describeSeats(partnersOf(state, seat))}
                  </Text>
                )}
              </Text>
              {canJoin(seat) && (
                <Button disabled={isPending} onClick={() => send(({ games }) => games.join(id, { seat }))}>
                  Join as {capitalised(seat)}
                </Button>
              )}
              {canSeatBot(seat) && (
                <Button
                  variant="default"
                  disabled={isPending}
                  onClick={({ currentTarget }) => setBotSeat({ seat, button: currentTarget })}
                >
                  Seat a bot
                </Button>
              )}
            </Group>
          ))}
        </Stack>
        {botSeat && canSeatBot(botSeat.seat) && (
          <LazyBotDialog
            title={`A bot for ${capitalised(botSeat.seat)}`}
            action="Seat the bot"
            gameType={state.gameType}
            isPending={isPending}
            onChoose={(bot) => send(({ games }) => games.seatBot(id, { seat: botSeat.seat, bot }))}
            onClose={closeBotDialog}
          />
        )}
        {setup?.rematchOf && (
          <Text size="sm">
            A rematch of{' '}
            <Anchor component={Link} href={`/games/${setup.rematchOf}`} underline="always" inherit>
              the last game
            </Anchor>
            .{isOpen && ' Its players see the offer there, and in their lobby.'}
          </Text>
        )}
        {isOpen && isSeated && <CopyField label="Invitation link" text={location.origin + location.pathname} />}
        {isOpen && (
          <Text size="sm">
            {!state.listed
              ? 'Unlisted: only someone with the link can find this game.'
              : Object.keys(seats).some((seat) => !seats[seat] && !(seat in reserved))
                ? 'Listed in the lobby: anyone can join.'
                : 'Listed in the lobby: anyone can watch.'}
          </Text>
        )}
        <Group justify="space-between" wrap="nowrap">
          <Group gap="xs" wrap="nowrap" role="status">
            {isOpen && <Loader size="xs" flex="none" />}
            <Text size="sm" c="dimmed">
              {!isOpen
                ? (describeEnding(game)?.cause ?? 'This game was called off.')
                : isDisconnected
                  ? 'Connection lost. Reconnecting…'
                  : 'It starts when every seat is taken, and expires if that takes too long.'}
            </Text>
          </Group>
          {isOpen && isSeated && (
            <Button variant="default" onClick={leave} style={{ flex: 'none' }}>
              Leave
            </Button>
          )}
          {!isOpen && (
            <Button component={Link} href="/" variant="default" flex="none">
              To the lobby
            </Button>
          )}
        </Group>
        {!isOpen && wasInvited && setup?.rematchOf && (
          <div>
            <RematchButton id={setup.rematchOf} game={game} />
            <RematchNote gameId={setup.rematchOf} />
          </div>
        )}
      </Stack>
    </Paper>
  );
}
