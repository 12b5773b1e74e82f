import { ActionIcon, Button } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { capitalised, isDrawEvent, OutflankError } from '@outflank/client';
import { Hourglass } from 'lucide-react';
import { useState } from 'react';
import { asPlayer, usePlayer } from '../session/player';
import { serverNow } from '../session/server';
import { Confirm } from '../shell/confirm';
import { partnersOf, seatsOf, seatsStillIn } from './seating';
import type { LiveGame } from './use-live-game';

/** Only the server knows when a claim is due. The menu always offers one, and the status does after this long. */
const LONG_AWAY_MS = 3_600_000;
const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** For a player who waits for another person in an untimed game. */
export function ClaimButton({
  game: { state, history, applyResult },
  place,
}: {
  game: LiveGame;
  place: 'menu' | 'status';
}) {
  const { id, clock, turn, seats } = state;
  const { version = 0, at = '' } = history.events.findLast((event) => !isDrawEvent(event)) ?? {};
  const mySeats = seatsOf(state, usePlayer()?.id);
  // A question that was open when the opponent moved must not come back on their next turn.
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const [now, setNow] = useState(serverNow);
  useInterval(() => setNow(serverNow()), 60_000, { autoInvoke: true });

  const stillIn = seatsStillIn(state, history.events);
  const mySide = mySeats.flatMap((seat) => [seat, ...partnersOf(state, seat)]);
  const people = stillIn.filter((seat) => !mySide.includes(seat) && !seats[seat]?.bot);
  if (clock || turn === null || people.length === 0 || !mySeats.some((seat) => stillIn.includes(seat))) return null;
  const waitsForPerson = people.includes(turn);
  const isLongAway = waitsForPerson && now - Date.parse(at) >= LONG_AWAY_MS;
  if (place === 'status' && !isLongAway) return null;

  const sidesLeft = state.teams?.filter((team) => team.some((seat) => stillIn.includes(seat))).length ?? stillIn.length;
  const mover = capitalised(turn);
  async function claim(): Promise<void> {
    try {
      applyResult(await asPlayer(({ games }) => games.claim(id)));
    } catch (error) {
      if (!(error instanceof OutflankError) || error.code !== 'claim-too-early') throw error;
      const due = WHEN.format(new Date(String(error.problem.claimableAt)));
      notifications.show({
        message: `${mover} has until ${due} to move. You can claim the game after that.`,
        autoClose: 10_000,
      });
    }
  }
  const ask = (): void => setAskedAt(version);
  return (
    <>
      {place === 'menu' ? (
        <ActionIcon
          variant="default"
          size="lg"
          aria-label="Claim the game"
          title="Claim the game"
          disabled={!waitsForPerson}
          onClick={ask}
        >
          <Hourglass size={16} />
        </ActionIcon>
      ) : (
        <Button variant="default" leftSection={<Hourglass size={15} />} onClick={ask}>
          Claim
        </Button>
      )}
      <Confirm opened={askedAt === version} action="Claim the game" onConfirm={claim} onClose={() => setAskedAt(null)}>
        If {mover} has stayed away for long enough, {sidesLeft > 2 ? 'they are out and the others play on' : 'you win'}.
        If not, you are told how long they have left.
      </Confirm>
    </>
  );
}
