import { Button, Text } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { describeDrawEvent, describeDrawOffer, isEvent } from '@outflank/client';
import { useState } from 'react';
import classes from './game.module.css';
import { useCommand } from './use-command';
import type { LiveGame } from './use-live-game';

/** Accept appears where another control was, so a press that was already on its way must not end the game. */
const UNREADY_MS = 700;

/** Says who ended the last offer, until the next move. */
function describeLapse({ history: { steps } }: LiveGame): string | null {
  const last = steps.at(-1)?.events.at(-1);
  return last && isEvent(last, 'DrawDeclined')
    ? describeDrawEvent(last.type, last.data.seat, steps.at(-2)?.state.drawOffers ?? [])
    : null;
}

function Answers({ game, hasAgreed }: { game: LiveGame; hasAgreed: boolean }) {
  const { id } = game.state;
  const { send, isPending } = useCommand(game);
  const [isReady, setReady] = useState(false);
  useTimeout(() => setReady(true), UNREADY_MS, { autoInvoke: true });
  const disabled = isPending || !isReady;
  return (
    <div role="group" aria-label="The offer of a draw" className={classes.actions}>
      {!hasAgreed && (
        <Button disabled={disabled} onClick={() => send(({ games }) => games.acceptDraw(id))}>
          Accept
        </Button>
      )}
      <Button variant="default" disabled={disabled} onClick={() => send(({ games }) => games.declineDraw(id))}>
        {hasAgreed ? 'Withdraw' : 'Decline'}
      </Button>
    </div>
  );
}

/** Shows everyone the offer that stands, and lets the players answer it. */
export function DrawNote({ game, mySeats }: { game: LiveGame; mySeats: readonly string[] }) {
  const { drawOffers, out } = game.state;
  const offer = describeDrawOffer(game.state);
  const mine = mySeats.filter((seat) => !(seat in out));
  const hasAgreed = mine.some((seat) => drawOffers.includes(seat));
  const isMineAlone = hasAgreed && drawOffers.every((seat) => mine.includes(seat));
  return (
    <div className={offer ? classes.offer : undefined}>
      <Text size="sm" fw={offer ? 600 : undefined} c={offer ? undefined : 'dimmed'} aria-live="polite">
        {isMineAlone ? 'You have offered a draw.' : (offer ?? describeLapse(game))}
      </Text>
      {offer && mine.length > 0 && <Answers game={game} hasAgreed={hasAgreed} />}
    </div>
  );
}
