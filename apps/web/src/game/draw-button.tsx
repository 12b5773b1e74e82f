import { Button } from '@mantine/core';
import { useState } from 'react';
import { asPlayer } from '../session/player';
import { Confirm } from '../shell/confirm';
import type { LiveGame } from './use-live-game';

/** For a player who is still in a running game. A bot never agrees, so there is none while one plays. */
export function DrawButton({ game: { state, applyResult }, mySeats }: { game: LiveGame; mySeats: readonly string[] }) {
  const [isAsking, setAsking] = useState(false);
  const { id, seats, out, drawOffers } = state;
  const others = Object.keys(seats).filter((seat) => !(seat in out) && !mySeats.includes(seat));
  if (others.some((seat) => seats[seat]?.bot)) return null;
  const action = others.length > 0 ? 'Offer a draw' : 'End in a draw';
  return (
    <>
      <Button
        variant="default"
        aria-label={action}
        title={action}
        disabled={drawOffers.length > 0}
        onClick={() => setAsking(true)}
      >
        Draw
      </Button>
      <Confirm
        opened={isAsking}
        action={action}
        onConfirm={() => asPlayer(({ games }) => games.offerDraw(id)).then(applyResult)}
        onClose={() => setAsking(false)}
      >
        {others.length > 0
          ? `The game is drawn if ${others.length > 1 ? 'all the others accept' : 'your opponent accepts'}. Play goes on meanwhile.`
          : 'You play every side, so the game ends at once.'}
      </Confirm>
    </>
  );
}
