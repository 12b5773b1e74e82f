import { Button } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import type { BoardProps } from '../board-props';
import { SeatMark } from '../seats';
import { CardPicker, Gods } from './cards';
import { Choice } from './choice';
import { Island } from './island';
import classes from './layout.module.css';
import { moveWithCards, pickingOf, type Outcome } from './picking';
import { hasCards, positionOf } from './position';
import { labelOfMove, nameOfCard, promptOf } from './wording';

/** The squares or cards picked so far. They are dropped when `moment` changes. */
function usePicked(moment: string): [readonly string[], (picked: readonly string[]) => void] {
  const [kept, keep] = useState({ moment, picked: [] as readonly string[] });
  const setPicked = (picked: readonly string[]): void => keep({ moment, picked });
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && setPicked([]));
  if (kept.moment !== moment) setPicked([]);
  return [kept.picked, setPicked];
}

export function SantoriniBoard({ state, events = [], earlier = [], onMove, suggested }: BoardProps) {
  const position = positionOf(state);
  const { stage } = position;
  const legalMoves = onMove ? (state.legalMoves ?? []) : [];
  const moment = JSON.stringify([position, state.turn, legalMoves.length]);
  const [squares, setSquares] = usePicked(moment);
  const [cards, setCards] = usePicked(moment);
  const [isPeeking, setPeeking] = useState(false);
  const picking = pickingOf(legalMoves, squares);
  const follow = (outcome: Outcome): void => ('move' in outcome ? onMove?.(outcome.move) : setSquares(outcome.picked));

  const draft = stage.kind === 'draft' && stage.phase !== 'start' && state.turn !== null ? stage : undefined;
  const isPool = draft?.phase === 'offer' && draft.cards.length > 2;
  const hasScenery = position.domes.length + Object.values(position.workers).flat().length > 0;
  const offer = moveWithCards(legalMoves, cards);

  function pickCard(card: string): void {
    const move = moveWithCards(legalMoves, [card]);
    if (move) onMove?.(move);
    else setCards(cards.includes(card) ? cards.filter((other) => other !== card) : [...cards.slice(-1), card]);
  }

  return (
    <>
      {draft && !(isPool && isPeeking) && (
        <CardPicker cards={draft.cards} picked={cards} onPick={legalMoves.length > 0 ? pickCard : undefined} />
      )}
      {!draft && hasCards(position) && <Gods position={position} />}
      {(!isPool || isPeeking) && (
        <div className={classes.squares}>
          <Island
            position={position}
            events={[...earlier, ...events]}
            suggested={suggested}
            picking={picking}
            onPick={follow}
          >
            {picking.choices.length > 0 && (
              <Choice key={squares.join()} moves={picking.choices} onChoose={(move) => follow({ move })} />
            )}
          </Island>
        </div>
      )}
      <div className={classes.prompt} data-mine={onMove ? true : undefined}>
        <p aria-live="polite">
          {state.turn && <SeatMark seat={state.turn} />}
          {promptOf(stage, state.turn, onMove !== undefined)}
        </p>
        {isPool && hasScenery && (
          <Button size="xs" variant="default" onClick={() => setPeeking(!isPeeking)}>
            {isPeeking ? 'See the gods' : 'See the board'}
          </Button>
        )}
        {offer && (
          <Button size="xs" onClick={() => follow({ move: offer })}>
            Offer {cards.map(nameOfCard).join(' and ')}
          </Button>
        )}
        {picking.others.map((move) => (
          <Button key={move} size="xs" onClick={() => follow({ move })}>
            {labelOfMove(move)}
          </Button>
        ))}
      </div>
    </>
  );
}
