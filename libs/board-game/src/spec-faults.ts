import { checkTeams, definitionSchema, getOwn, parseInput, PASS, quote, z } from '@outflank/rules';
import { mappingsOf } from '@outflank/coordinates';
import { HOLE } from './position';
import { STUCK } from './shape';
import { sharedSlots } from './slots';
import { allSeatsOf, type BoardGameSpec } from './spec';

const MAX_SEATS = 6;
/** Each has another meaning in a parameter or an expression. */
const KEPT_WORDS = [HOLE, PASS, 'empty', 'none', 'nowhere', 'random', 'draw'];
const SHARED_MODULES = ['clock', 'starting-player', 'start-position', 'rule'];

const name = z.string().regex(/^[a-z][a-z0-9-]{0,29}$/, 'write up to 30 of a-z, 0-9 and hyphens, from a letter');
const pieceName = name
  .refine((text) => !/^[a-z]\d+$/.test(text), 'It looks like a cell. Choose a word, such as `red`.')
  .refine((text) => !KEPT_WORDS.includes(text), 'That word has a meaning in every game. Choose another.');
const version = z.int().min(1);

const isAsync = (value: unknown): boolean => /^\[object (Async|Generator)/.test(Object.prototype.toString.call(value));
const callable = z
  .custom((value) => typeof value === 'function', 'It must be a function.')
  .refine((value) => !isAsync(value), 'It must give its answer at once, so it cannot be async or a generator.');

const clauses = z.array(
  z.strictObject({ id: name, description: z.string().min(1), holds: callable, explain: callable.optional() }),
);
const slot = z.custom(
  (value) => typeof value === 'object' && value !== null && 'takes' in value && 'summary' in value,
  "Make it with `one` or `many`, as in `one('The number of rows.', 8)`.",
);
const zodSchema = z.custom(
  (value) => typeof value === 'object' && value !== null && '_zod' in value,
  'It must be a schema made with the `z` of outflank/rules, such as `z.strictObject({})`.',
);
const symmetryNames = (['squares', 'hexagons'] as const).flatMap((tiles) =>
  mappingsOf({ tiles, rows: 1, columns: 1, rowOne: 'top' }).map(([each]) => each),
);

const shape = z.strictObject({
  id: name,
  version,
  title: z.string().min(1).max(80),
  summary: z.string().min(1).max(2000),
  seats: z.array(pieceName).min(2),
  moreSeats: z.array(pieceName).optional(),
  teams: z.array(z.array(z.string()).min(1)).min(2).optional(),
  moveSyntax: z.string().min(1).optional(),
  symbols: z
    .record(
      pieceName,
      z.string().regex(/^[^\p{C}\p{Z}]{0,2}$/u, "write up to two characters that can be seen, or '' for none"),
    )
    .optional(),
  stuck: z.enum(STUCK).optional(),
  symmetries: z.array(z.enum([...new Set(symmetryNames)])).optional(),
  slots: z.record(z.string(), slot).optional(),
  setup: callable,
  moves: callable,
  apply: callable,
  result: callable.optional(),
  endTurn: callable.optional(),
  mayPass: callable.optional(),
  score: callable.optional(),
  evaluate: callable.optional(),
  picks: callable.optional(),
  shows: callable.optional(),
  contract: z
    .strictObject({
      Start: z.strictObject({ ensures: clauses }).optional(),
      Play: z.strictObject({ requires: clauses.optional(), ensures: clauses.optional() }).optional(),
      End: z.strictObject({ ensures: clauses }).optional(),
    })
    .optional(),
  modules: z
    .array(
      z.looseObject({
        id: name,
        version,
        summary: z.string().min(1),
        parameters: zodSchema,
        strategy: callable,
        contract: z.custom((value) => ['object', 'function'].includes(typeof value), 'Give its clauses, or `{}`.'),
      }),
    )
    .optional(),
  variants: z.array(definitionSchema.required({ name: true })).optional(),
} satisfies Record<keyof BoardGameSpec, z.ZodType>);

export const repeatedIn = (names: readonly string[]): string[] => [
  ...new Set(names.filter((each, index) => names.indexOf(each) < index)),
];

function nameFaults(spec: BoardGameSpec): string[] {
  const { id, symbols = {}, slots = {}, modules = [], variants = [], teams, seats } = spec;
  const all = allSeatsOf(spec);
  const shared = sharedSlots(spec);
  return [
    ...(all.length > MAX_SEATS ? [`seats: There are ${all.length}; the most allowed is ${MAX_SEATS}.`] : []),
    ...repeatedIn(all).map((seat) => `seats: ${quote(seat)} is there twice.`),
    ...checkTeams(teams ?? null, seats).map(({ message }) => `teams: ${message}`),
    ...all
      .filter((seat) => Object.hasOwn(symbols, seat))
      .map((seat) => `symbols: ${quote(seat)} is a seat, not a kind.`),
    ...Object.keys(slots)
      .filter((each) => getOwn(shared, each))
      .map((each) => `slots: Every game has a slot ${quote(each)}. Give yours another name.`),
    ...modules
      .filter((module) => [id, ...SHARED_MODULES].includes(module.id))
      .map((module) => `modules: The id ${quote(module.id)} is the game's, or that of a module that every game has.`),
    ...repeatedIn(modules.map((module) => `Version ${module.version} of ${quote(module.id)}`)).map(
      (module) => `modules: ${module} is there twice.`,
    ),
    ...repeatedIn([id, ...variants.map((variant) => variant.name ?? '')]).map(
      (variant) => `variants: There is already one named ${quote(variant)}.`,
    ),
  ];
}

/** A plugin may be plain JavaScript, so nothing about what it wrote is taken on trust. */
export function specFaults(written: unknown): string[] {
  const hasAll = (written as Partial<BoardGameSpec> | null | undefined)?.symmetries === true;
  const parsed = parseInput(shape, hasAll ? { ...(written as object), symmetries: [] } : written, '', []);
  if (parsed.ok) return nameFaults(written as BoardGameSpec);
  return parsed.problems.map(({ path, message }) => (path ? `${path}: ${message}` : message));
}
