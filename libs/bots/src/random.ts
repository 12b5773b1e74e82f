import { randomMove } from '@outflank/rules';
import type { Bot } from '@outflank/rules';
import { chanceAt, Stepper } from './simulator';

export const random: Bot = {
  id: 'random',
  version: 1,
  summary: 'Plays any legal move.',
  drawsOnChance: true,
  choose({ game, rules }, seed) {
    const simulator = new Stepper(rules);
    const move = simulator.nameOf(randomMove(simulator.steps(game), chanceAt(game, seed)));
    return { move, evaluation: null, unit: null, exact: false };
  },
};
