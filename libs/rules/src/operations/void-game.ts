import { endedWithNoResult } from '../events';
import { sameJson } from '../json';
import type { Actor, RuleFreeOperation } from './operation';

export interface Void {
  readonly type: 'Void';
  readonly actor: Actor;
}

export const voidGame: RuleFreeOperation<Void> = {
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
  perform: ({ game: { voided, status } }) =>
    voided ? [] : [...(status === 'ended' ? [] : [endedWithNoResult('aborted')]), { type: 'GameVoided', data: {} }],
};
