import { houseRulesOf, laidOut, reversi, slotsOf } from '@outflank/reversi';
import { Chance, quote, quoteAll, type Rules, Refused } from '@outflank/rules';
import { type GameRecord, isUsualStart, openingsOf, recordOfOpening } from './game-record';

/** Enough to see whether chance may let White begin. */
const SAMPLED_SEEDS = 32;

const cannotPlay = (why: string): Error => new Error(`An engine cannot play this game: ${why}.`);

/** The rules that `compose` gives, if they are Othello's on a square board. Neither protocol can describe any others. */
export function engineRules(gameType: string, compose: () => Rules): Rules {
  if (gameType !== reversi.id) throw cannotPlay(`it is ${quote(gameType)}, and GTP and NBoard engines play Reversi`);
  const rules = composed(compose);
  const houseRules = houseRulesOf(rules);
  if (houseRules.length > 0) throw cannotPlay(`neither protocol can tell it the rules ${quoteAll(houseRules)}`);
  const { rows, columns, cells } = laidOut(slotsOf(rules)).board;
  if (rows !== columns) throw cannotPlay(`its board is ${rows} by ${columns}, and the protocols know only square ones`);
  if (/[^XO.]/.test(cells)) throw cannotPlay('its board has holes, or discs that are neither black nor white');
  return rules;
}

function composed(compose: () => Rules): Rules {
  try {
    return compose();
  } catch (error) {
    if (!(error instanceof Refused) || error.code !== 'rules-unavailable') throw error;
    throw cannotPlay('it has a rule that is unknown here. If a plugin gives that, name it in OUTFLANK_PLUGINS');
  }
}

/** A start that these rules may give, and that is as hard to tell an engine as any of the others. */
export function sampleStart(rules: Rules): GameRecord {
  const slots = slotsOf(rules);
  const turn = laidOut(slots);
  const [opening] = openingsOf(rules);
  if (opening && slots.firstSeat === null && isUsualStart(turn)) return recordOfOpening(turn.board.rows, opening);
  if (slots.draw) return { start: slots.draw(turn, 'white', new Chance(0)), moves: [] };
  const starters = Array.from({ length: SAMPLED_SEEDS }, (_, seed) => slots.firstSeat?.(turn.seats, new Chance(seed)));
  const seat = starters.some((starter) => (starter ?? turn.seat) === 'white') ? 'white' : 'black';
  return { start: { board: turn.board, seat }, moves: [] };
}
