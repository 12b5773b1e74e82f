import { moveOf, type EventLike } from '@outflank/client';
import { Star } from 'lucide-react';
import { useRef } from 'react';
import { ActionBar } from '../action-bar';
import type { BoardProps } from '../board-props';
import { GOLD, Suggestion } from '../suggestion';
import { reversiGeometry, type ReversiPosition } from './position';
import { ReversiGrid } from './reversi-grid';
import { changesIn, isPlacement, squaresOf, verbOf } from './moves';
import { squareMarks } from '../square-marks';
import { useActionPick } from '../use-action-pick';
import { Zoom } from '../zoom';

const STAR = { content: <Star size="45%" {...GOLD} />, about: 'suggested' };

const squaresPlayedIn = (events: readonly EventLike[]): string[] =>
  events.flatMap((event) => squaresOf(moveOf(event)?.move));

export function ReversiBoard(props: BoardProps) {
  const { state, events = [], earlier = [], onMove, onIllegal, pending, suggested, promptPlace } = props;
  const { position, turn, legalMoves } = state;
  const { board, tiles } = position as ReversiPosition;
  const frame = useRef<HTMLDivElement>(null);
  const moves = (legalMoves ?? []).map((move) => ({ move, picks: [squaresOf(move)] }));
  const pick = useActionPick(props, moves, verbOf);
  const choices = [...pick.targets.keys()];
  const barred = (onMove && !pick.verb) || props.showsMoves ? state.barredMoves : [];
  const wholeTurn = [...earlier, ...events];
  const starred = squaresOf(suggested);
  const hasPassed = events.flatMap((event) => moveOf(event) ?? [])[0]?.move === 'pass';
  // A pass has no square, so the view goes to a move that can follow it.
  const played = hasPassed ? squaresOf(legalMoves?.[0]) : squaresPlayedIn(events);
  const follow = pick.verb ? (pick.held[0] ?? choices[0]) : (starred[0] ?? played.at(-1));
  const isStarHigh = starred.some((square) => Number(square.slice(1)) <= 2);
  return (
    <div ref={frame}>
      <Zoom geometry={reversiGeometry({ board, tiles })} follow={follow} buttonPlace={promptPlace}>
        <ReversiGrid
          board={board}
          tiles={tiles}
          legal={pick.verb ? [] : props.showsMoves ? (legalMoves ?? []) : choices}
          marksOn={squareMarks(
            state.ruleValues,
            barred?.flatMap((move) => squaresOf(move).slice(-1)),
          )}
          action={pick}
          turn={turn}
          last={squaresPlayedIn(wholeTurn).join(' ')}
          changed={changesIn(wholeTurn)}
          pending={pending}
          noteOn={(square) => (starred.includes(square) ? STAR : undefined)}
          onPick={onMove && (({ name }) => pick.pick(name))}
          onIllegal={
            onMove &&
            onIllegal &&
            ((name) => onIllegal([pick.verb, ...pick.held, name].filter(Boolean).join(' '), name))
          }
        >
          {suggested && !isPlacement(suggested) && <Suggestion move={suggested} isLow={isStarHigh} />}
        </ReversiGrid>
      </Zoom>
      <ActionBar {...props} pick={pick} board={frame} cellWord="square" />
    </div>
  );
}
