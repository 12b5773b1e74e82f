import { useState } from 'react';
import { useKept } from '../draft/use-kept';
import { newGame, type TrialGame } from './trial-game';

/** It outlasts an edit of the rules, so that they can be tuned on one position, but not a change of game type. */
export function useTrialGame(path: string, gameType: unknown): [TrialGame, (game: TrialGame) => void] {
  const [first] = useState(newGame);
  const [kept, keep] = useKept<{ gameType: unknown; game: TrialGame } | null>(path, 'trial', null);
  return [kept && kept.gameType === gameType ? kept.game : first, (game) => keep({ gameType, game })];
}
