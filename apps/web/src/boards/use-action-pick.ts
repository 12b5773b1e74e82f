import { useState } from 'react';
import type { BoardProps } from './board-props';
import { isPlacement, squaresAfter } from './reversi-moves';

export interface ActionPick {
  /** The action whose squares are being picked, and the first of two once it has been. */
  readonly verb: string | undefined;
  readonly first: string | undefined;
  /** The squares to choose from: an action's, or else the placements. */
  readonly choices: readonly string[];
  /** Those that would take the place of `first`, or take it back. */
  readonly otherFirsts: readonly string[];
  readonly pickVerb: (verb: string) => void;
  readonly pickSquare: (square: string) => void;
  readonly cancel: () => void;
}

/** Builds a move a word at a time, and plays it as soon as it is one of the legal moves. */
export function useActionPick({ state: { position, turn, legalMoves }, onMove }: BoardProps): ActionPick {
  const moves = (onMove && legalMoves) ?? [];
  // By value, since time given back brings a new state with the same position.
  const situation = JSON.stringify([position, turn, moves]);
  const [picked, setPicked] = useState({ situation, words: [] as readonly string[] });
  if (picked.situation !== situation) setPicked({ situation, words: [] });
  const { words } = picked;
  const [verb, first] = words;
  const choices = verb ? squaresAfter(words, moves) : moves.filter(isPlacement);

  function goOn(next: readonly string[]): void {
    const move = next.join(' ');
    const isWhole = moves.includes(move);
    setPicked({ situation, words: isWhole ? [] : next });
    if (isWhole) onMove?.(move);
  }

  return {
    verb,
    first,
    choices,
    otherFirsts: verb && first ? squaresAfter([verb], moves) : [],
    pickVerb: (chosen) => goOn(chosen === verb ? [] : [chosen]),
    pickSquare(square) {
      if (choices.includes(square)) goOn([...words, square]);
      else if (verb) goOn(square === first ? [verb] : [verb, square]);
    },
    cancel: () => goOn([]),
  };
}
