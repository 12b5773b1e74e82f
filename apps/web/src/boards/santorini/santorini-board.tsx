import { Button } from '@mantine/core';
import { useState } from 'react';
import type { BoardProps } from '../board-props';
import { Placed } from '../placed';
import { SeatMark } from '../seats';
import { squareMarks } from '../square-marks';
import { situationOf, useChosen, usePicking } from '../use-picking';
import { barredSquares, meantMove } from './barred';
import { CardPicker, Gods } from './cards';
import { SantoriniGrid } from './santorini-grid';
import classes from './layout.module.css';
import { moveWithCards, pickableMoves, wordsOf } from './moves';
import { hasCards, playsWrittenCard, positionOf, showsPool } from './position';
import { skippedIn } from './skipping';
import { labelOfMove, nameOfCard, promptOf } from './wording';

export function SantoriniBoard(props: BoardProps) {
  const { state, events = [], earlier = [], onMove, pending, isStale, suggested, promptPlace, cardsPlace } = props;
  const position = positionOf(state);
  const { stage, cardTexts } = position;
  const ownMoves = playsWrittenCard(position, state.turn) ? (state.legalMoves ?? []) : [];
  const legalMoves = onMove ? (state.legalMoves ?? []) : [];
  const situation = situationOf(props);
  const picking = usePicking(pickableMoves(legalMoves), situation, onMove);
  const [cards, setCards] = useChosen(situation);
  const [isPeeking, setPeeking] = useState(false);

  const draft = stage.kind === 'draft' && stage.phase !== 'start' && state.turn !== null ? stage : undefined;
  const isPool = draft !== undefined && showsPool(position);
  const hasPieces = position.domes.length + Object.values(position.workers).flat().length > 0;
  const offer = moveWithCards(legalMoves, cards);
  const names = cards.map((card) => nameOfCard(card, cardTexts)).join(' and ');
  const due = draft?.offered ? 1 : 2;
  const skip = `Skip the ${skippedIn(state)}`;

  const barred = (onMove ?? props.showsMoves) ? (state.barredMoves ?? []) : [];
  const [held] = picking.held;

  function decline(square: string): void {
    const move = onMove && meantMove(square, position, { barred, legal: legalMoves, held });
    if (move) props.onIllegal?.(move, square);
  }

  function pickCard(card: string): void {
    const move = draft?.phase === 'choose' && moveWithCards(legalMoves, [card]);
    if (move) onMove?.(move);
    else setCards(cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card].slice(-due));
  }

  return (
    <>
      {draft && !(isPool && isPeeking) && (
        <Placed into={isPool ? undefined : promptPlace}>
          <CardPicker
            cards={draft.cards}
            offered={draft.offered ?? []}
            isPool={isPool}
            texts={cardTexts}
            picked={pending ? wordsOf(pending) : cards}
            onPick={legalMoves.length > 0 ? pickCard : undefined}
          />
        </Placed>
      )}
      {!draft && hasCards(position) && (
        <Placed into={cardsPlace}>
          <Gods position={position} values={state.ruleValues} out={Object.keys(state.out ?? {})} />
        </Placed>
      )}
      {(!isPool || isPeeking) && (
        <div className={classes.squares}>
          <SantoriniGrid
            position={position}
            events={[...earlier, ...events]}
            suggested={suggested}
            pending={pending}
            picking={picking}
            onDecline={decline}
            marksOn={squareMarks(
              state.ruleValues,
              props.showsMoves
                ? barred.flatMap((move) => wordsOf(move).slice(-1))
                : barredSquares(barred, legalMoves, held),
            )}
          />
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
            <Button size="xs" onClick={() => picking.play(offer)}>
              Offer {names}
            </Button>
          )}
          {!offer && cards.length === due && legalMoves.length > 0 && (
            <span role="alert">
              {names} cannot be offered {due > 1 ? 'together' : 'with those'}.
            </span>
          )}
          {picking.buttons.map((move) => (
            <Button key={move} size="xs" onClick={() => picking.play(move)}>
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
