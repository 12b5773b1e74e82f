import type { Refusal, Situation } from '@outflank/rules';
import { turnOptionsWithout } from '../flow/turn-options';
import { parseMove } from '../move';
import type { Santorini } from '../shape';
import { otherSeat } from '../slots';
import { isTurnStage } from '../stage';

/**
 * The card without which the move would be legal, such as one that leaves no build after a step. Otherwise, the card
 * whose own move it is, if that is a dead end.
 */
export function ruleBehind({ code }: Refusal, written: string, situation: Situation<Santorini>): string | undefined {
  const { position, turn, slots } = situation;
  const move = parseMove(written, slots);
  if (!move || !isTurnStage(position.stage)) return undefined;
  const cards = [otherSeat(turn), turn].flatMap((seat) => position.cards[seat] ?? []);
  const barring = cards.find((card) => turnOptionsWithout(situation, card).isLegal(move.text));
  const own = position.cards[turn];
  if (barring !== undefined || code !== 'dead-end' || !own) return barring;
  const isUsual = turnOptionsWithout(situation, own)
    .candidates()
    .some((each) => each.move === move.text);
  return isUsual ? undefined : own;
}
