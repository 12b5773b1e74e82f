import type { Chance } from '../chance';
import { kernelEvents, type EventDeclaration, type GameEvent } from '../events';
import { fold, type Game } from '../game';
import { getOwn, sameJson } from '../json';
import { PASS, type Match } from '../match';
import { situationOf } from '../operations/operation';
import { redecide } from '../operations/redecide';
import { quote } from '../problem';
import { viewGame } from '../view';

/** A guarantee of the kernel that the rules break. */
export interface InspectionFault {
  readonly code: string;
  readonly message: string;
  /** A further move that shows it. */
  readonly move?: string;
}

export interface MoveTries {
  readonly legal: number;
  readonly illegal: number;
}

/** Checks that listed moves are accepted, and all others refused. */
export function inspectChoices(
  match: Match,
  chance: Chance,
  { legal, illegal }: MoveTries,
  onTry: (move: string) => void,
): InspectionFault | null {
  const { rules, game, choices } = match;
  const candidates = (illegal > 0 ? rules.gameType.candidateMoves(situationOf(game, rules)) : []).map((move) =>
    rules.gameType.makeMove(move),
  );
  const listed = new Set(choices);
  if (listed.size < choices.length) return { code: 'move-listed-twice', message: 'A legal move is listed twice.' };
  const others = candidates.filter((move) => !listed.has(move));
  for (const move of [...sample(choices, legal, chance), ...sample(others, illegal, chance), PASS]) {
    onTry(move);
    const decision = match.attempt(move);
    if (decision.ok && !listed.has(move)) {
      return {
        code: 'unlisted-move-accepted',
        message: `${quote(move)} is not listed as legal, yet no precondition refuses it.`,
        move,
      };
    }
    if (!decision.ok && listed.has(move)) {
      return {
        code: 'listed-move-refused',
        message: `${quote(move)} is listed as legal, yet is refused as \`${decision.refusal.code}\`.`,
        move,
      };
    }
  }
  return null;
}

function sample<T>(items: readonly T[], most: number, chance: Chance): readonly T[] {
  if (items.length <= most) return items;
  const pool = [...items];
  return Array.from({ length: most }).flatMap(() => pool.splice(chance.below(pool.length), 1));
}

/** Checks that the last command's events can be stored, and give the same state and decision when read back. */
export function inspectRecord(match: Match, replayed: Game | null): InspectionFault | Game {
  const { rules, last } = match;
  const declarations: Record<string, EventDeclaration> = { ...kernelEvents, ...rules.gameType.events };
  const text = JSON.stringify(last.events);
  const events = JSON.parse(text) as GameEvent[];
  const invalid = events.find(({ type, data }) => !getOwn(declarations, type)?.data.safeParse(data).success);
  if (invalid)
    return { code: 'invalid-event', message: `The event ${JSON.stringify(invalid)} is not of a declared shape.` };
  if (UNSTORABLE.test(text))
    return { code: 'invalid-event', message: 'An event holds a NUL or a lone surrogate, which cannot be stored.' };

  const game = fold(replayed, events, rules.gameType);
  if (!sameJson(viewGame(game, rules.gameType, rules), match.view)) {
    return { code: 'replay-differs', message: 'Replaying the stored events gives another state than playing did.' };
  }
  const again = replayed && redecide(replayed, { ...last, events }, rules);
  if (again?.same === false) {
    return {
      code: 'not-repeatable',
      message: `The same command is decided differently a second time. ${again.message}`,
    };
  }
  return game;
}

/** JSON.stringify escapes a surrogate only when it stands alone. */
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;
