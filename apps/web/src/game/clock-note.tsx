import { Text } from '@mantine/core';
import { capitalised, isDrawEvent, isEvent } from '@outflank/client';
import { describeDuration } from '../shell/words';
import { Clock } from './clock';
import { awaitsFirstMove } from './first-move';
import type { LiveGame } from './use-live-game';
import { useTimeLeft } from './use-time-left';

/** What the seat on turn has got back since its turn began. A bot's waits in a queue are routine, and are left out. */
function givenBackMs({ state: { seats, turn }, history: { events } }: LiveGame): number {
  if (seats[turn ?? '']?.bot) return 0;
  const since = events.slice(events.findLastIndex((event) => event.type !== 'TimeGivenBack' && !isDrawEvent(event)));
  return since.reduce((ms, event) => ms + (isEvent(event, 'TimeGivenBack') ? event.data.ms : 0), 0);
}

/** Says why the clock of the seat on turn is not simply running. */
export function ClockNote({ game, mySeats }: { game: LiveGame; mySeats: readonly string[] }) {
  const { state } = game;
  const time = useTimeLeft(game);
  if (!time) return null;
  const isMine = mySeats.length === 1 && mySeats[0] === state.turn;
  const who = isMine ? 'You' : capitalised(state.turn ?? '');
  const givenBack = givenBackMs(game);
  const isWaiting = !time.isCounting || time.isUnknown;
  return (
    <>
      {awaitsFirstMove(state) && !isWaiting && (
        <Text size="sm" c="dimmed" mt={4}>
          {who} {isMine ? 'have' : 'has'} <Clock time={time} size="sm" /> for a first move, or the game is{' '}
          {state.tournament ? 'forfeited' : 'aborted'}.
        </Text>
      )}
      <Text size="sm" c="dimmed" mt={isWaiting ? 4 : 0} aria-live="polite">
        {isWaiting
          ? 'Waiting for the server. The clock may be running: time is given back only if the fault is the server’s.'
          : givenBack > 0 && `${who} got ${describeDuration(givenBack)} back after a server outage.`}
      </Text>
    </>
  );
}
