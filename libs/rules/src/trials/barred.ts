import { getOwn, isPlainObject } from '../json';
import type { Match } from '../match';
import { pathOf } from '../problem';
import type { Refusal } from '../refusal';
import { situationIn } from './play-trial';
import type { AnyTrialSupport } from './trial-support';

/** A move that cannot be played, and why. */
export interface BarredMove {
  readonly move: string;
  readonly code: string;
  readonly message: string;
  /** The key of the rule that bars it. Null if the game itself does. */
  readonly rule: string | null;
  /** Where that is written in the definition, as a problem's `path`. */
  readonly path: string | null;
}

const LISTS: Readonly<Record<string, string>> = { 'move-forbidden': 'bans', 'move-not-preferred': 'prefer' };

/** The part of a rule written as data that gave a refusal, where only one of its parts has that message. */
function partBehind({ code, detail }: Refusal, move: string, parameters: unknown): (string | number)[] {
  const rule = (isPlainObject(parameters) ? parameters : {}) as Readonly<Record<string, unknown>>;
  const [verb = ''] = move.trim().toLowerCase().split(/\s/, 1);
  if (code === 'action-not-allowed') return Object.hasOwn(rule.actions ?? {}, verb) ? ['actions', verb] : [];
  const name = getOwn(LISTS, code) ?? '';
  const list = getOwn(rule, name);
  if (!Array.isArray(list)) return [];
  const matching = (list as { message?: string }[]).flatMap(({ message = String(rule.summary) }, index) =>
    detail.startsWith(message) ? [index] : [],
  );
  return matching.length === 1 ? [name, ...matching] : [name];
}

export function explainRefusal(match: Match, support: AnyTrialSupport, move: string, refusal: Refusal): BarredMove {
  const { code, detail, fields: { module } = {} } = refusal;
  const eventsSoFar = () => match.steps.flatMap(({ last }) => last.events);
  const rule =
    typeof module === 'string' ? module : support.ruleBehind?.(refusal, move, situationIn(match), eventsSoFar());
  const instance = match.rules.instances.find(({ key }) => key === rule);
  const path = instance && pathOf('rules', instance.key, ...partBehind(refusal, move, instance.parameters));
  return { move, code, message: detail, rule: rule ?? null, path: path ?? null };
}

/** The moves that the rules take away from the seat on turn. */
export function barredMoves(match: Match, support: AnyTrialSupport): BarredMove[] {
  if (match.game.turn === null) return [];
  const { gameType } = match.rules;
  return (gameType.barredMoves?.(situationIn(match)) ?? []).flatMap((each) => {
    const move = gameType.makeMove(each);
    const decision = match.attempt(move);
    return decision.ok ? [] : explainRefusal(match, support, move, decision.refusal);
  });
}
