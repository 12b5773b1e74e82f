import type { Schemas } from '@outflank/client';

type Bot = Schemas['BotDescriptionDto'];

/** These look only a few moves ahead, so they come before the bots that search. The server lists the strongest last. */
const SHALLOW_BOTS = ['random', 'greedy', 'lookahead'];

const rankOf = ({ id }: Bot): number => (SHALLOW_BOTS.includes(id) ? SHALLOW_BOTS.indexOf(id) : SHALLOW_BOTS.length);

/** A game type's bots, weakest first. */
export const botsByStrength = (bots: readonly Bot[], gameType: string): Bot[] =>
  bots.filter(({ gameTypes }) => gameTypes.includes(gameType)).sort((a, b) => rankOf(a) - rankOf(b));

/** Until another is chosen, it is one that a newcomer can beat. */
export const chosenBot = (levels: readonly Bot[], wanted = 'greedy'): Bot | undefined =>
  levels.find(({ id }) => id === wanted) ?? levels[0];
