import type { Refusal, Situation } from '@outflank/rules';
import { turnOptionsOf, turnOptionsWithout } from '../flow/turn-options';
import { parseMove } from '../move';
import type { Santorini } from '../shape';
import { otherSeat } from '../slots';
import { isTurnStage } from '../stage';
import { DEFAULT_PHASES, TurnRules } from '../turn/turn-rules';

/** What the mover's card offers, and the usual moves of a usual phase. */
export function unrestrictedMoves(situation: Situation<Santorini>): string[] {
  const { stage } = situation.position;
  if (!isTurnStage(stage)) return [];
  const { soFar, candidates } = turnOptionsOf(situation);
  const index = DEFAULT_PHASES.findIndex(({ name }) => name === stage.phase);
  const usual = index < 0 ? [] : new TurnRules(situation.turn, []).candidates(soFar, index);
  return [...new Set([...candidates(), ...usual].map(({ move }) => move))].sort();
}

/** The card without which the move would be legal, such as one that leaves no build after a step. */
export function ruleBehind(_: Refusal, written: string, situation: Situation<Santorini>): string | undefined {
  const { position, turn, slots } = situation;
  const move = parseMove(written, slots);
  if (!move || !isTurnStage(position.stage)) return undefined;
  const cards = [otherSeat(turn), turn].flatMap((seat) => position.cards[seat] ?? []);
  return cards.find((card) => turnOptionsWithout(situation, card).isLegal(move.text));
}
