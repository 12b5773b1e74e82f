import { moduleIdOf, type BoardCells, type WrittenRules } from '@outflank/rules';

/** A rule as data that has passed a check, as far as the gallery reads it. */
export interface WrittenRule extends Readonly<Record<string, unknown>> {
  readonly summary: string;
  readonly title?: string;
  readonly actions?: WrittenRules;
  readonly examples?: readonly { readonly name?: string }[];
}

/** The last turn of an example. */
export interface Picture {
  readonly caption: string | null;
  readonly before: object;
  readonly after: object;
  /** The same two, for a game type without a skin. */
  readonly boards?: { readonly before: BoardCells; readonly after: BoardCells };
  readonly refused: string | null;
  readonly legalMoves: readonly string[];
}

/** One rule or card of the gallery. */
export interface Entry {
  readonly id: string;
  readonly gameType: string;
  /** The published variant that it is from, or null for one that ships. */
  readonly variant: string | null;
  readonly key: string;
  readonly title: string;
  readonly summary: string;
  readonly kinds: readonly Kind[];
  readonly rule: WrittenRule;
  /** The same as its author wrote it, without its key and its indent. */
  readonly yaml: string;
  readonly needs: WrittenRules;
  readonly picture: Picture;
}

const KEYS_OF_KINDS = {
  ban: ['bans', 'vetoes'],
  allowance: ['allow', 'mayPass'],
  preference: ['prefer'],
  action: ['actions'],
  flips: ['flips', 'flipTo'],
  trigger: ['triggers'],
  turn: ['turn'],
  ending: ['endings'],
  score: ['score', 'bonus'],
  state: ['state'],
};

export type Kind = keyof typeof KEYS_OF_KINDS;
export const KINDS = Object.keys(KEYS_OF_KINDS) as Kind[];

type Part = { readonly do?: readonly object[] };

export function kindsOf(rule: WrittenRule): Kind[] {
  const parts = [rule.triggers, rule.actions].flatMap((each) => Object.values((each ?? {}) as Record<string, Part>));
  const namesNext = parts.some((part) => part.do?.some((effect) => 'next' in effect));
  return KINDS.filter((kind) => KEYS_OF_KINDS[kind].some((key) => key in rule) || (kind === 'turn' && namesNext));
}

export const isDataRule = (key: string): boolean => moduleIdOf(key) === 'rule';
