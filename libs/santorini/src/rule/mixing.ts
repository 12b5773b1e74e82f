import { capitalised, moduleIdOf } from '@outflank/rules';
import type { Catalogue, Dealt, NewCard, RuleMixing, WrittenRules } from '@outflank/rules';
import { seatsFor } from '../seats';
import { SANTORINI } from '../shape';
import { GOD } from '../tags';
import { RULE } from '../written-card';

const BLANK = `# A ban takes moves away. Other parts can stand beside it, or in its place:
# turn, actions, prefer, vetoes, triggers, endings, state.
bans:
  - of: step
    whose: enemy
    # In place of \`false\`, try \`target in corners\` or \`rise > 0\`.
    when: false
`;

const DRAFT = 'god-draft';
const DEAL = 'deal';

const isGod = (catalogue: Catalogue, key: string): boolean =>
  catalogue.module(SANTORINI, moduleIdOf(key))?.tags?.includes(GOD) ?? false;

const fieldOf = (parameters: unknown, name: string): unknown => (parameters as WrittenRules | undefined)?.[name];

/** Gives each new card a seat that holds none. If there are too few, the players draft from all the cards. */
function deal(catalogue: Catalogue, inForce: WrittenRules, cards: readonly NewCard[]): Dealt {
  const seats = seatsFor(inForce.teams ? 4 : inForce['three-players'] ? 3 : 2);
  const gods = Object.keys(inForce).filter((key) => isGod(catalogue, key));
  const present = [...Object.keys(inForce).filter((key) => moduleIdOf(key) === RULE), ...gods];
  const holderOf = (key: string): unknown =>
    seats.find((seat) => fieldOf(inForce[DEAL], seat) === key) ?? fieldOf(inForce[key], 'seat');
  const free = seats.filter((seat) => !present.some((key) => [seat, 'both'].includes(holderOf(key) as string)));

  if (!inForce[DRAFT] && cards.length <= free.length) {
    if (present.length === 0 && cards.length === 1 && cards[0]?.seat === 'both')
      return {
        seats: ['both'],
        changes: {},
        note: `${seats.length === 2 ? 'Both' : 'All'} players hold ${cards[0].title}.`,
      };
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

/** Cards never clash, since each is its holder's alone. */
export const mixing: RuleMixing = {
  blankParts: BLANK,
  cards: { isDealing: (catalogue, key) => key === DRAFT || key === DEAL || isGod(catalogue, key), deal },
};
