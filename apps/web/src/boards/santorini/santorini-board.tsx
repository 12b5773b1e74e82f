import { Button } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import type { BoardProps } from '../board-props';
import { Placed } from '../placed';
import { SeatMark } from '../seats';
import { squareMarks } from '../square-marks';
import { barredSquares, meantMove } from './barred';
import { CardPicker, Gods } from './cards';
import { MoveMenu } from './move-menu';
import { SantoriniGrid } from './santorini-grid';
import classes from './layout.module.css';
import { moveWithCards, pickStateOf, wordsOf, type ClickResult } from './pick-state';
import { hasCards, positionOf } from './position';
import { skippedIn } from './skipping';
import { labelOfMove, nameOfCard, promptOf } from './wording';

/** The squares or cards picked so far. They are cleared when `positionKey` changes. */
function usePicked(positionKey: string): [readonly string[], (picked: readonly string[]) => void] {
  const [kept, keep] = useState({ positionKey, picked: [] as readonly string[] });
  const setPicked = (picked: readonly string[]): void => keep({ positionKey, picked });
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && setPicked([]));
  if (kept.positionKey !== positionKey) setPicked([]);
  return [kept.picked, setPicked];
}

export function SantoriniBoard(props: BoardProps) {
  const { state, events = [], earlier = [], onMove, pending, isStale, suggested, promptPlace, cardsPlace } = props;
  const position = positionOf(state);
  const { stage, powers, cardTexts } = position;
  const ownMoves = cardTexts?.[powers[state.turn ?? '']?.card ?? ''] ? (state.legalMoves ?? []) : [];
  const legalMoves = onMove ? (state.legalMoves ?? []) : [];
  const positionKey = JSON.stringify([position, state.turn, legalMoves.length]);
  const [squares, setSquares] = usePicked(positionKey);
  const [cards, setCards] = usePicked(positionKey);
  const [isPeeking, setPeeking] = useState(false);
  const pickState = pickStateOf(legalMoves, squares);
  const follow = (result: ClickResult): void => ('move' in result ? onMove?.(result.move) : setSquares(result.picked));

  const draft = stage.kind === 'draft' && stage.phase !== 'start' && state.turn !== null ? stage : undefined;
  const isPool = draft?.phase === 'offer' && draft.cards.length > 2;
  const hasPieces = position.domes.length + Object.values(position.workers).flat().length > 0;
  const offer = moveWithCards(legalMoves, cards);
  const skip = `Skip the ${skippedIn(state)}`;

  const barred = (onMove ?? props.showsMoves) ? (state.barredMoves ?? []) : [];
  const { held } = pickState;

  function decline(square: string): void {
    const move = onMove && meantMove(square, position, { barred, legal: legalMoves, held });
    if (move) props.onIllegal?.(move, square);
  }

  function pickCard(card: string): void {
    const move = moveWithCards(legalMoves, [card]);
    if (move) onMove?.(move);
    else setCards(cards.includes(card) ? cards.filter((other) => other !== card) : [...cards.slice(-1), card]);
  }

  return (
    <>
      {draft && !(isPool && isPeeking) && (
        <Placed into={isPool ? undefined : promptPlace}>
          <CardPicker
            cards={draft.cards}
            texts={cardTexts}
            picked={pending ? wordsOf(pending) : cards}
            onPick={legalMoves.length > 0 ? pickCard : undefined}
          />
        </Placed>
      )}
      {!draft && hasCards(position) && (
        <Placed into={cardsPlace}>
          <Gods position={position} values={state.ruleValues} />
        </Placed>
      )}
      {(!isPool || isPeeking) && (
        <div className={classes.squares}>
          <SantoriniGrid
            position={position}
            events={[...earlier, ...events]}
            suggested={suggested}
            pending={pending}
            pickState={pickState}
            onPick={follow}
            onDecline={decline}
            marksOn={squareMarks(
              state.ruleValues,
              props.showsMoves
                ? barred.flatMap((move) => wordsOf(move).slice(-1))
                : barredSquares(barred, legalMoves, held),
            )}
          >
            {pickState.choices.length > 0 && (
              <MoveMenu key={squares.join()} moves={pickState.choices} onChoose={(move) => follow({ move })} />
            )}
          </SantoriniGrid>
        </div>
      )}
      <Placed into={promptPlace}>
        <div className={classes.prompt} data-mine={onMove ? true : undefined}>
          <p aria-live="polite">
            {state.turn && !isStale && <SeatMark seat={state.turn} />}
            {pending
              ? `Sending: ${pending === 'pass' ? skip : labelOfMove(pending)}`
              : isStale && !onMove
                ? 'This is the last position seen'
                : promptOf(stage, state.turn, onMove !== undefined, ownMoves)}
          </p>
          {isPool && hasPieces && (
            <Button size="xs" variant="default" onClick={() => setPeeking(!isPeeking)}>
              {isPeeking ? 'See the gods' : 'See the board'}
            </Button>
          )}
          {offer && (
            <Button size="xs" onClick={() => follow({ move: offer })}>
              Offer {cards.map((card) => nameOfCard(card, cardTexts)).join(' and ')}
            </Button>
          )}
          {pickState.others.map((move) => (
            <Button key={move} size="xs" onClick={() => follow({ move })}>
              {labelOfMove(move)}
            </Button>
          ))}
          {onMove && state.canPass && (
            <Button size="xs" variant="default" onClick={() => onMove('pass')}>
              {skip}
            </Button>
          )}
        </div>
      </Placed>
    </>
  );
}
