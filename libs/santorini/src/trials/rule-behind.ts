import { seatsAfter, type Refusal, type Situation } from '@outflank/rules';
import { turnOptionsWithout } from '../flow/turn-options';
import { parseMove } from '../move';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import { lastPowerOf } from '../uses';

/**
 * The card without which the move would be legal, such as one that leaves no build after a step. Otherwise, the card
 * whose own move it is, if that is a dead end.
 */
export function ruleBehind({ code }: Refusal, written: string, situation: Situation<Santorini>): string | undefined {
  const { position, turn, slots } = situation;
  const move = parseMove(written, slots);
  if (!move || !isTurnStage(position.stage)) return undefined;
  const cards = seatsAfter(situation.seats, turn).flatMap((seat) => lastPowerOf(position, seat) ?? []);
  const barring = cards.find((card) => turnOptionsWithout(situation, card).isLegal(move.text));
  const own = lastPowerOf(position, turn);
  if (barring !== undefined || code !== 'dead-end' || !own) return barring;
  const isUsual = turnOptionsWithout(situation, own)
    .candidates()
    .some((each) => each.move === move.text);
  return isUsual ? undefined : own;
}
