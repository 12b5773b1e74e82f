import type { Bot } from '@outflank/rules';
import { chanceAt, Simulator } from './simulator';

export const random: Bot = {
  id: 'random',
  version: 1,
  summary: 'Plays any legal move.',
  usesSeed: true,
  choose({ game, rules }, seed) {
    const simulator = new Simulator(rules);
    const move = simulator.textOf(simulator.pick(simulator.moves(game), chanceAt(game, seed)));
    return { move, evaluation: null, unit: null, exact: false };
  },
};
