import { isEvent } from '../events';
import { situationOf, withSeed, type Operation } from './operation';
import { neverStuck, plyCounted, turnPreconditions, type TurnCommand } from './shared-clauses';

export interface Pass extends TurnCommand {
  readonly type: 'Pass';
}

export const pass: Operation<Pass> = {
  summary: 'Passes for the seat on turn.',
  preconditions: turnPreconditions,
  postconditions: [
    {
      id: 'pass-recorded',
      description: 'The first event is TurnPassed.',
      holds: ({ events }) => isEvent(events[0], 'TurnPassed'),
    },
    plyCounted,
    neverStuck,
  ],
  ruleContracts: ({ game, rules }) => ({ names: ['Pass'], context: situationOf(game, rules) }),
  perform: ({ game, rules }, chance) => withSeed(rules.gameType.pass(situationOf(game, rules), chance), chance),
};
