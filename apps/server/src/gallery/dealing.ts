import { capitalised, moduleIdOf, type Catalogue, type WrittenRules } from '@outflank/rules';
import { GOD, santorini, SEATS } from '@outflank/santorini';
import { isDataRule } from './entry';

const DRAFT = 'god-draft';
const DEAL = 'deal';

const isGod = (catalogue: Catalogue, key: string): boolean =>
  catalogue.module(santorini.id, moduleIdOf(key))?.tags?.includes(GOD) ?? false;

/** Whether the module says who holds which card. */
export const isDealing = (catalogue: Catalogue, gameType: string, key: string): boolean =>
  gameType === santorini.id && (key === DRAFT || key === DEAL || isGod(catalogue, key));

export interface NewCard {
  readonly key: string;
  readonly title: string;
  readonly seat: unknown;
}

export interface Dealt {
  /** For each new card. None where it is drafted. */
  readonly seats: readonly (string | undefined)[];
  /** Null for a module that must go. */
  readonly changes: WrittenRules;
  readonly note: string;
}

const fieldOf = (parameters: unknown, name: string): unknown => (parameters as WrittenRules | undefined)?.[name];

/** Gives each new card a seat that holds none. If there are too few, the players draft from all the cards. */
export function dealCards(catalogue: Catalogue, inForce: WrittenRules, cards: readonly NewCard[]): Dealt {
  const gods = Object.keys(inForce).filter((key) => isGod(catalogue, key));
  const present = [...Object.keys(inForce).filter(isDataRule), ...gods];
  const holderOf = (key: string): unknown =>
    SEATS.find((seat) => fieldOf(inForce[DEAL], seat) === key) ?? fieldOf(inForce[key], 'seat');
  const free = SEATS.filter((seat) => !present.some((key) => [seat, 'both'].includes(holderOf(key) as string)));

  if (!inForce[DRAFT] && cards.length <= free.length) {
    if (present.length === 0 && cards.length === 1 && cards[0]?.seat === 'both')
      return { seats: ['both'], changes: {}, note: `Both players hold ${cards[0].title}.` };
    const note = cards.map(({ title }, index) => `${capitalised(free[index] ?? '')} holds ${title}.`).join(' ');
    return { seats: free, changes: {}, note };
  }

  const listed = [fieldOf(inForce[DRAFT], 'pool') ?? []].flat();
  const pool = [...new Set([...listed, ...present, ...cards.map(({ key }) => key)])];
  // A draft deals every card, and says who starts.
  const replaced = [DEAL, 'starting-player', ...gods].filter((key) => inForce[key]);
  const lead = inForce[DRAFT] ? 'The' : 'A player holds one card, so the';
  const instead =
    replaced.length > 0 ? ` That takes the place of ${replaced.map((key) => `\`${key}\``).join(', ')}.` : '';
  return {
    seats: [],
    changes: { [DRAFT]: { pool }, ...Object.fromEntries(replaced.map((key) => [key, null])) },
    note: `${lead} players choose theirs from these ${pool.length} when a game starts.${instead}`,
  };
}
