import { isRecord, type GameState } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { server } from '../session/server';
import { idInWords } from '../shell/words';

/** The parameters of each of a game's modules, by key. */
export type GameRules = Readonly<Record<string, unknown>>;

/** These leave every move as it is in the plain game. */
const SET_UP = ['clock', 'board-size', 'hexagon', 'seats', 'starting-player', 'start-position'];

/** There are none until they have loaded. */
export function useGameRules({ id }: GameState): GameRules {
  const { data } = useQuery({
    queryKey: ['game-rules', id],
    queryFn: () => server.games.rules(id),
    staleTime: Infinity,
  });
  return data?.rules ?? {};
}

export const changesPlay = (rules: GameRules): boolean => Object.keys(rules).some((key) => !SET_UP.includes(key));

/** Those of the rules that are written as data, and pass the test. */
export const summariesOf = (
  rules: GameRules,
  test: (key: string, rule: Readonly<Record<string, unknown>>) => boolean = () => true,
): string[] =>
  Object.entries(rules).flatMap(([key, rule]) =>
    /^rule(:|$)/.test(key) && isRecord(rule) && typeof rule.summary === 'string' && test(key, rule) ? rule.summary : [],
  );

/** Each after its rule's name, which a card's summary needs for a subject: `Acrobat: May leap.` */
export const namedSummariesOf = (rules: GameRules): string[] =>
  Object.entries(rules).flatMap(([key, rule]) => {
    const label = key.split(':')[1];
    const name = isRecord(rule) && typeof rule.title === 'string' ? rule.title : label && idInWords(label);
    return summariesOf({ [key]: rule }).map((summary) => (name ? `${name}: ${summary}` : summary));
  });

/** The rule that a refusal names, or for a placement that turns nothing, those that choose what turns. */
export const summaryBehind = (rules: GameRules, code: string, module: unknown): string =>
  summariesOf(rules, (key, rule) => (code === 'no-flips' ? rule.flips !== undefined : key === module)).join(' ');
