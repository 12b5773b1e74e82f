import type { GameState } from '@outflank/rules';

export const INCLUDES = ['state', 'legalMoves', 'events'] as const;

/** What a client wants to be sent with a command's events. */
export type Include = (typeof INCLUDES)[number];

type Choices = Pick<GameState, 'turn' | 'legalMoves' | 'canPass'>;

export function includedFields(include: Include, state: GameState): { state: GameState } | Choices | undefined {
  if (include === 'state') return { state };
  return include === 'events' ? undefined : { turn: state.turn, legalMoves: state.legalMoves, canPass: state.canPass };
}
