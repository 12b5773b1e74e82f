import { randomStep } from '@outflank/rules';
import type { Bot } from '@outflank/rules';
import { chanceAt, Stepper } from './steps';

export const random: Bot = {
  id: 'random',
  version: 1,
  summary: 'Plays any legal move.',
  drawsOnChance: true,
  choose({ game, rules }, seed) {
    const stepper = new Stepper(rules);
    const move = stepper.nameOf(randomStep(stepper.steps(game), chanceAt(game, seed)));
    return { move, evaluation: null, unit: null, exact: false };
  },
};
