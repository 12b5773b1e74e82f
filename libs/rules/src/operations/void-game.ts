import { breaches, ContractViolation, type Contract } from '../contract';
import { gameEnded, type GameEvent } from '../events';
import { fold, type Game, type Replayer } from '../game';
import { sameJson } from '../json';
import type { DecideOptions } from './decide';
import type { Accepted } from './operation';

export const voidContract: Contract<never, { readonly game: Game; readonly after: Game }> = {
  summary: "An admin's command: takes a game out of the statistics. One that is already void stays as it is.",
  preconditions: [],
  postconditions: [
    {
      id: 'game-voided',
      description: 'The game is void, and has ended.',
      holds: ({ after }) => after.voided && after.status === 'ended',
    },
    {
      id: 'result-kept',
      description: 'A game that had ended keeps its result, and any other ends as `aborted`.',
      holds: ({ game, after }) =>
        game.result ? sameJson(after.result, game.result) : after.result?.reason === 'aborted',
    },
  ],
};

function voidEvents({ voided, status }: Game): GameEvent[] {
  if (voided) return [];
  const aborted = gameEnded({ outcome: 'void', reason: 'aborted', winners: [], score: null });
  return [...(status === 'ended' ? [] : [aborted]), { type: 'GameVoided', data: {} }];
}

/** `decide` for Void. It needs no rules, so it can end a game whose module is missing or broken. */
export function voidGame(game: Game, replayer: Replayer, { tamper }: Pick<DecideOptions, 'tamper'> = {}): Accepted {
  const performed = voidEvents(game);
  const events = tamper?.(performed) ?? performed;
  const after = fold(game, events, replayer);
  const found = breaches('Void', voidContract.postconditions, { game, after });
  if (found.length > 0) throw ContractViolation.of(found);
  return { ok: true, events, game: after };
}
