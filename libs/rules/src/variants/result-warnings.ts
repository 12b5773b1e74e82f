import { capitalised } from '../capitalised';
import type { Catalogue } from '../catalogue';
import { seedFor } from '../chance';
import { randomGame } from '../conformance/random-game';
import { movesOf, orViolation } from '../conformance/replay';
import { RULE_CHECKS } from '../conformance/rule-checks';
import { ContractViolation } from '../contract';
import type { Match } from '../match';
import type { Problem } from '../problem';
import type { Variant } from './resolve-variant';

/** Enough to meet a result that one random game in thirty has, as under a card that makes the enemy climb. */
const WANTED_GAMES = 200;
/** On a large board, further games stop at this many plies, though never at fewer than the least games. */
const WANTED_PLIES = 12_000;
const LEAST_GAMES = 20;

/** Warns of rules under which random games end very early, or all have the same result. */
export function resultWarnings(
  catalogue: Catalogue,
  variant: Variant,
  matches: readonly Match[],
  shouldStop: () => boolean,
): Problem[] {
  const ended = matches.filter(({ game }) => game.status === 'ended');
  // On a tiny board, short games and forced results are to be expected.
  const judged = ended.filter((match) => match.game.ply > 0 && earlyPliesOf(match) !== null);
  if (judged.length === 0) return [];
  return [...earlyEnd(judged, ended.length), ...oneSided(catalogue, variant, ended, shouldStop)];
}

function earlyPliesOf({ steps, rules }: Match): number | null {
  const start = steps.find(({ game }) => game.status !== 'waiting');
  return RULE_CHECKS.of(rules.gameType)?.earlyPlies(start?.game.position) ?? null;
}

/** Random play takes an optional pass far more often than people do. */
const endsByChoice = ({ last, previous }: Match): boolean =>
  last.type === 'Pass' && previous !== null && previous.choices.length > 1;

const shownBy = (match: Match): Pick<Problem, 'path' | 'moves' | 'seed'> => ({
  path: 'rules',
  moves: movesOf(match),
  seed: match.seed,
});

function earlyEnd(matches: readonly Match[], total: number): Problem[] {
  const early = matches
    .filter((match) => match.game.ply <= (earlyPliesOf(match) ?? 0) && !endsByChoice(match))
    .sort((a, b) => a.game.ply - b.game.ply);
  const [shortest, longest] = [early[0], early.at(-1)];
  if (!shortest || !longest || 2 * early.length <= total) return [];
  const { ply } = longest.game;
  const message =
    `${early.length === total ? 'All' : `${early.length} of`} ${total} random games ended within ` +
    `${ply === 1 ? 'one move' : `${ply} moves`}. Check the start, and the rules that end the game or forbid moves.`;
  return [{ code: 'ends-early', message, ...shownBy(shortest) }];
}

const winnersOf = ({ game }: Match): string | undefined => game.result?.winners.map(capitalised).join(' and ');

function oneSided(
  catalogue: Catalogue,
  variant: Variant,
  matches: readonly Match[],
  shouldStop: () => boolean,
): Problem[] {
  const [shortest] = matches.toSorted((a, b) => a.game.ply - b.game.ply);
  const winners = shortest && winnersOf(shortest);
  if (!shortest || matches.some((match) => winnersOf(match) !== winners)) return [];
  let [games, plies] = [matches.length, 0];
  for (; games < LEAST_GAMES || (games < WANTED_GAMES && plies < WANTED_PLIES); games++) {
    const further = orViolation(() => randomGame(catalogue, variant, seedFor(shortest.seed, games), shouldStop));
    if (further instanceof ContractViolation || further.game.status !== 'ended') break;
    if (winnersOf(further) !== winners) return [];
    plies += further.game.ply;
  }
  if (games < LEAST_GAMES) return [];
  const what = `${winners ? `${winners} won all` : 'Nobody won any of'} ${games} random games`;
  const message = `${what}. Check the start, and the rules that score or end the game.`;
  return [{ code: 'same-result', message, ...shownBy(shortest) }];
}
