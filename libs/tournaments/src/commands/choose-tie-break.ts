import { Chance, findEvent, parentsOf, quote, type Rules } from '@outflank/rules';
import type { Revision, Variants } from '@outflank/variants';
import { refusal } from '../decisions/refusal';
import type { TournamentSetup } from '../events';

/** The variant that scores games as the world championship does, where ties break by Brightwell's quotient. */
const CHAMPIONSHIP = 'tournament';

async function descendsFromChampionship(variant: Revision, variants: Variants): Promise<boolean> {
  const names = new Set([variant.name, ...parentsOf(variant.definition)]);
  // A set's loop also visits what is added during it.
  for (const name of names) {
    const ancestor = name === variant.name ? null : await variants.find(name);
    if (ancestor) for (const parent of parentsOf(ancestor.latest.definition)) names.add(parent);
  }
  return names.has(CHAMPIONSHIP);
}

/** The number of cells on the board, or null if its games have no score. */
function scoredSquaresOf({ gameType, slots, seats }: Rules): number | null {
  const started = findEvent(gameType.start(slots, null, new Chance(0)), 'GameStarted');
  if (!started || !gameType.compareScores) return null;
  return gameType.cellsOf(gameType.begin(started.data), seats).cells.length;
}

export async function chooseTieBreak(
  wanted: TournamentSetup['tieBreak'] | undefined,
  { variant, rules }: { variant: Revision; rules: Rules },
  variants: Variants,
): Promise<Pick<TournamentSetup, 'tieBreak' | 'squares' | 'fewerWins'>> {
  const isBrightwell = wanted ? wanted === 'brightwell' : await descendsFromChampionship(variant, variants);
  const fewerWins = (rules.gameType.compareScores?.(0, 1, rules.slots) ?? 0) < 0;
  if (!isBrightwell) return { tieBreak: wanted ?? 'buchholz', ...(fewerWins && { fewerWins }) };
  const squares = scoredSquaresOf(rules);
  if (squares === null) {
    const detail = `Brightwell's tie-break counts scores, and games of ${quote(variant.name)} have none. Use \`buchholz\`.`;
    throw refusal('invalid-tournament', detail);
  }
  return { tieBreak: 'brightwell', squares, ...(fewerWins && { fewerWins }) };
}
