import { z } from 'zod';
import { kernelEvents, type EventDeclaration } from './events';
import type { GameType } from './game-type';

export type EventDeclarations = Readonly<Record<string, EventDeclaration>>;

/** The one schema, or a union if there are several. */
const anyOf = (schemas: readonly z.core.$ZodType[]): z.core.$ZodType =>
  schemas.length === 1 && schemas[0] ? schemas[0] : z.union(schemas);

/** The kernel's events, with the fields that these game types add. Those are optional, since not every game has them. */
function kernelEventsWith(gameTypes: readonly GameType[]): EventDeclarations {
  return Object.fromEntries(
    Object.entries(kernelEvents).map(([type, declaration]) => {
      const added = gameTypes.flatMap(({ addedFields }) => Object.entries(addedFields?.[type] ?? {}));
      const shapes = new Map<string, z.core.$ZodType[]>();
      for (const [name, field] of added) shapes.set(name, [...new Set([...(shapes.get(name) ?? []), field])]);
      const fields = [...shapes].map(([name, all]) => [name, z.optional(anyOf(all))] as const);
      return [type, { ...declaration, data: (declaration.data as z.ZodObject).extend(Object.fromEntries(fields)) }];
    }),
  );
}

const declared = new WeakMap<GameType, EventDeclarations>();

/** Every event that a game of this type can hold. Another game type may give one of its names another shape. */
export function eventsOf(gameType: GameType): EventDeclarations {
  let events = declared.get(gameType);
  if (!events) declared.set(gameType, (events = { ...kernelEventsWith([gameType]), ...gameType.events }));
  return events;
}

/** Every event that any of these game types declares. Where they share a name, its data may be that of any of them. */
export function eventsOfAll(gameTypes: readonly GameType[]): EventDeclarations {
  const own = new Map<string, EventDeclaration[]>();
  for (const [type, declaration] of gameTypes.flatMap(({ events }) => Object.entries(events)))
    own.set(type, [...new Set([...(own.get(type) ?? []), declaration])]);
  const merged = [...own].map(([type, all]): [string, EventDeclaration] => [
    type,
    {
      summary: [...new Set(all.map(({ summary }) => summary))].join(' Or: '),
      schemaVersion: Math.max(...all.map(({ schemaVersion }) => schemaVersion)),
      data: anyOf(all.map(({ data }) => data)) as z.ZodType,
    },
  ]);
  return { ...kernelEventsWith(gameTypes), ...Object.fromEntries(merged) };
}
