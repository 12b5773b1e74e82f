import { Chance, composeRules, hashOf, isEvent, Match, MAX_PLIES, placesOf, Refused, seedFor } from '@outflank/rules';
import type { Catalogue, Variant } from '@outflank/rules';
import { askBot } from '../choose-move';
import { historyOf } from '../history';
import { resolveBot, botNameOf } from '../find-bot';
import { BUDGETS } from '../budget';
import { Simulator } from '../simulator';
import { samplesOf, type SampleGame, type PlaytestGame, type PlaytestTally } from './tally';

export const MAX_PLAYTEST_GAMES = 100_000;
/** Enough for thousands of different openings when each ply has about five moves. */
const RANDOM_PLIES = 6;

export interface PlaytestRequest {
  readonly variant: Variant;
  readonly bot: string;
  readonly seed: number;
  readonly games: number;
  /** The number of this chunk's first game. 0 if left out. */
  readonly from?: number | undefined;
  /** For each move. `BUDGETS.playtest` if left out. */
  readonly budget?: number | undefined;
}

/**
 * Plays one chunk of a playtest. Once `shouldStop` is true the unfinished game is dropped, so time affects only how
 * many games are played. Throws Refused (`unknown-bot`, `invalid-request`) or ContractViolation.
 */
export function playGames(catalogue: Catalogue, request: PlaytestRequest, shouldStop?: () => boolean): PlaytestTally {
  const { variant, seed, games, from = 0, budget = BUDGETS.playtest } = request;
  if (![games, from].every((count) => Number.isInteger(count) && count >= 0) || from + games > MAX_PLAYTEST_GAMES) {
    const detail = `A playtest has a whole number of games, up to ${MAX_PLAYTEST_GAMES}.`;
    throw new Refused({ code: 'invalid-request', detail });
  }
  const rules = composeRules(catalogue, variant.resolved);
  const bot = resolveBot(rules, request.bot);
  const randomPlies = bot.usesSeed ? 0 : RANDOM_PLIES;
  const simulator = new Simulator(rules);
  let stopped = false;
  const stops = (): boolean => (stopped ||= shouldStop?.() ?? false);

  const playOne = (number: number): SampleGame | null => {
    const gameSeed = seedFor(seed, number);
    // The rules draw from the game's seed. The players get another, so that the two are unrelated.
    const options = { bot: bot.id, seed: ~gameSeed, budget };
    const chance = new Chance(options.seed);
    const moves: string[] = [];
    let match = Match.start(catalogue, variant, { seed: gameSeed, postconditions: false });
    const start = match.view.position;
    while (match.game.turn !== null && moves.length < MAX_PLIES) {
      const move =
        moves.length < randomPlies
          ? simulator.textOf(simulator.pick(simulator.moves(match.game), chance))
          : askBot(match, options, stops).move;
      if (stops()) return null;
      moves.push(move);
      match = match.play(move);
    }
    return recordOf(number, match, start, moves);
  };

  const played: PlaytestGame[] = [];
  let samples: SampleGame[] = [];
  for (let number = from; number < from + games && !stops(); number++) {
    const game = playOne(number);
    if (!game) break;
    const { seed: _seed, moves: _moves, score: _score, ...summary } = game;
    played.push(summary);
    samples = samplesOf([...samples, game]);
  }
  const { teams } = rules.slots;
  return {
    bot: botNameOf(bot),
    seats: rules.seats,
    ...(teams && { teams }),
    seed,
    budget,
    randomPlies,
    played,
    samples,
  };
}

function recordOf(number: number, match: Match, start: object | null, moves: readonly string[]): SampleGame {
  const { events } = historyOf(match);
  const started = events.find((event) => isEvent(event, 'GameStarted'))?.data;
  const result = match.game.result ?? { outcome: 'void', reason: 'endless-game', winners: [], score: null };
  const { turns } = match.game;
  return {
    number,
    fingerprint: hashOf([start, started?.next, moves, result]).slice(0, 16),
    outcome: result.outcome,
    reason: result.reason,
    winners: result.winners,
    ...(match.rules.seats.length > 2 && { places: placesOf(match.game, match.rules) }),
    plies: match.game.ply,
    ...(turns !== match.game.ply && { turns }),
    passes: events.filter((event) => isEvent(event, 'TurnPassed')).length,
    seed: match.seed,
    moves,
    score: result.score,
  };
}
