import { endedWithNoResult } from '../events';
import { sameJson } from '../json';
import type { Actor, RuleFreeOperation } from './operation';

export interface Void {
  readonly type: 'Void';
  readonly actor: Actor;
  /** Lets the next import of the game's file store it again. */
  readonly reason?: 'misread' | undefined;
}

export const voidGame: RuleFreeOperation<Void> = {
  summary: "An admin's command: takes a game out of the statistics. One that is already void can only gain a reason.",
  preconditions: [
    {
      id: 'not-imported',
      description: 'A game that is voided as misread was imported.',
      holds: ({ game, command }) => !command.reason || game.setup.source !== undefined,
      explain: () => 'This game was not imported, so it cannot have been misread.',
    },
  ],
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
  perform: ({ game: { voided, misread, status }, command: { reason } }) => {
    if (reason ? misread : voided) return [];
    const ending = status === 'ended' ? [] : [endedWithNoResult('aborted')];
    return [...ending, { type: 'GameVoided', data: reason ? { reason } : {} }];
  },
};
