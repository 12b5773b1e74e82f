import { messageOf } from '../contract';
import type { GameType } from '../game-type';
import { own } from '../json';
import { pathOf, quote, type Problem } from '../problem';
import type { Objection } from '../rule-module';
import { displacedBy } from './compose-contracts';
import { composeSlots, fillersOf } from './compose-slots';
import type { Part } from './part';

/** The variant from which each inherited key came. */
export type Origins = Readonly<Record<string, string>>;

/** Everything that keeps these modules from standing together. */
export function conflictsAmong(gameType: GameType, parts: readonly Part[], origins: Origins): Problem[] {
  const clashes = parts.flatMap((a, index) =>
    parts.slice(index + 1).flatMap((b) => {
      const reason = sharedSlot(gameType, a, b) ?? declared(a, b) ?? declared(b, a) ?? sharedClause(a, b);
      return reason === undefined ? [] : [clash([a, b], reason, origins)];
    }),
  );
  // The modules' own checks read the slots, which mean nothing while two modules contend for one.
  return clashes.length > 0 ? clashes : objections(gameType, parts, origins);
}

function sharedSlot(gameType: GameType, a: Part, b: Part): string | undefined {
  const name = Object.keys(a.strategy).find((slot) => slot in b.strategy && gameType.slots[slot]?.takes === 'one');
  return name && `Both fill the slot ${quote(name)}, which takes one module.`;
}

function declared({ module }: Part, other: Part): string | undefined {
  const traits = [...Object.keys(other.strategy), ...(other.module.tags ?? [])];
  return Object.entries(module.conflicts ?? {}).find(([trait]) => traits.includes(trait))?.[1];
}

function sharedClause(a: Part, b: Part): string | undefined {
  const [id] = Object.entries(a.module.contract).flatMap(([operation, amendment]) => {
    const theirs = displacedBy(own(b.module.contract, operation) ?? {});
    return displacedBy(amendment).filter((clause) => theirs.includes(clause));
  });
  return id && `Both replace the clause ${quote(id)}.`;
}

function objections(gameType: GameType, parts: readonly Part[], origins: Origins): Problem[] {
  const slots = composeSlots(gameType, parts);
  const surroundings = { slots, seats: gameType.seats(slots) };
  const report = (objector: Part | null, { message, path = [], against = [] }: Objection): Problem => {
    const involved = [
      ...new Set([...(objector ? [objector] : []), ...against.flatMap((slot) => fillersOf(parts, slot))]),
    ];
    const [only] = involved;
    if (!only) return { code: 'invalid-parameters', path: 'rules', message };
    const at = pathOf('rules', only.key, ...path);
    if (involved.length === 1)
      return { code: 'invalid-parameters', path: at, message: `${nameOf(only, origins)}: ${message}` };
    const problem = clash(involved, message, origins);
    return path.length > 0 && !own(origins, only.key) ? { ...problem, path: at } : problem;
  };
  const general = (gameType.check?.(slots) ?? []).map((objection) => report(null, objection));
  const particular = parts.flatMap((part) => {
    try {
      return (part.module.check?.(part.parameters, surroundings) ?? []).map((objection) => report(part, objection));
    } catch (error) {
      return [report(part, { message: `Its check threw: ${messageOf(error)}` })];
    }
  });
  return [...general, ...particular];
}

function nameOf({ key }: Part, origins: Origins): string {
  const origin = own(origins, key);
  return origin === undefined ? quote(key) : `${quote(key)} (from the variant ${quote(origin)})`;
}

function clash(involved: readonly Part[], reason: string, origins: Origins): Problem {
  const inherited = involved.find(({ key }) => own(origins, key));
  const written = involved.findLast(({ key }) => !own(origins, key)) ?? inherited;
  const fix = inherited
    ? `Change or remove one; \`${inherited.key}: null\` drops the inherited one.`
    : 'Change or remove one.';
  return {
    code: 'module-conflict',
    path: pathOf('rules', written?.key ?? ''),
    message: `${involved.map((part) => nameOf(part, origins)).join(' and ')} do not go together. ${reason} ${fix}`,
  };
}
