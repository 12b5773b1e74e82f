import type { Catalogue } from '../catalogue';
import { Chance, seedFor } from '../chance';
import { ContractViolation } from '../contract';
import type { Game } from '../game';
import { Match } from '../match';
import type { Variant } from '../variants/resolve-variant';
import { inspectChoices, inspectRecord, type InspectionFault, type MoveTries } from './inspect';

export interface ConformanceOptions {
  readonly games?: number;
  /** No further game begins once this many plies have been played. */
  readonly plies?: number;
  readonly seed?: number;
  /** How many of the legal moves, and how many of the illegal ones, to try at each ply. */
  readonly tries?: MoveTries;
  /** Called before every ply. The kernel has no clock, so this is how a caller sets a time limit. */
  readonly shouldStop?: () => boolean;
}

/** A fault, and how to reproduce it: preview these `moves` with this `seed`. */
export interface ConformanceFailure {
  readonly code: string;
  readonly message: string;
  readonly module: string | null;
  readonly clauses: readonly string[];
  readonly moves: readonly string[];
  readonly seed: number;
}

export interface ConformanceResult {
  /** The games that were played, each as far as it got. */
  readonly matches: readonly Match[];
  readonly failure: ConformanceFailure | null;
}

/** Longer than any game that a person would finish. */
export const MAX_PLIES = 5000;

/** The conformance suite: plays seeded random games, checking every clause and every guarantee of the kernel. */
export function conform(catalogue: Catalogue, variant: Variant, options: ConformanceOptions = {}): ConformanceResult {
  const { games = 10, plies = Infinity, seed = 1, shouldStop } = options;
  const matches: Match[] = [];
  for (let index = 0, played = 0; index < games && played < plies && !shouldStop?.(); index++) {
    const gameSeed = seedFor(seed, index);
    const chance = new Chance(gameSeed);
    const { match, failure } = playInspected(catalogue, variant, gameSeed, (now) => now.randomChoice(chance), options);
    if (match) matches.push(match);
    if (failure) return { matches, failure };
    played += match?.game.ply ?? 0;
  }
  return { matches, failure: null };
}

/** Plays one game with all checks, until it ends or `choose` has no more moves. */
export function playInspected(
  catalogue: Catalogue,
  variant: Variant,
  seed: number,
  choose: (match: Match) => string | undefined,
  { tries = { legal: 4, illegal: 32 }, shouldStop, triesFrom = 0 }: ConformanceOptions & { triesFrom?: number } = {},
): { match: Match | null; failure: ConformanceFailure | null } {
  const chance = new Chance(seedFor(seed, 0));
  const moves: string[] = [];
  let match: Match | null = null;
  let trying: string[] = [];
  const failed = ({ code, message, move }: InspectionFault, violation?: ContractViolation) => ({
    match,
    failure: {
      code,
      message,
      module: violation?.module ?? null,
      clauses: violation?.breaches.map(({ clause }) => clause) ?? [],
      moves: [...moves, ...(move === undefined ? trying : [move])],
      seed,
    },
  });
  try {
    match = Match.start(catalogue, variant, { seed });
    let replayed: Game | null = null;
    for (let unrecorded = match.steps; ; unrecorded = [match]) {
      for (const step of unrecorded) {
        const record = inspectRecord(step, replayed);
        if ('code' in record) return failed(record);
        replayed = record;
      }
      if (match.game.status === 'ended' || shouldStop?.()) break;
      if (moves.length === MAX_PLIES)
        return failed({ code: 'endless-game', message: `A game had not ended after ${MAX_PLIES} moves.` });
      const fault = moves.length >= triesFrom && inspectChoices(match, chance, tries, (move) => (trying = [move]));
      if (fault) return failed(fault);
      trying = [];
      const move = choose(match);
      if (move === undefined) break;
      moves.push(move);
      match = match.play(move);
    }
    return { match, failure: null };
  } catch (error) {
    const violation = ContractViolation.thrown(error, null);
    return failed({ code: violation.code, message: violation.detail }, violation);
  }
}
