import { parseInput } from '../parse-input';
import { nearest, type Problem } from '../problem';
import { definitionSchema, type Definition } from './definition';

/** Keeps the keys that are valid or only misspelt, so that a mistake in the title does not hide those in the rules. */
export function readDefinition(written: unknown): { definition: Definition | null; problems: Problem[] } {
  const parsed = parseInput(definitionSchema, written, 'invalid-definition', []);
  if (parsed.ok) return { definition: parsed.value, problems: [] };
  const { problems } = parsed;
  const faulty = problems.map(({ path }) => path.split('.', 1)[0]);
  const fields: [string, unknown][] = Object.entries(written ?? {});
  const absent = Object.keys(definitionSchema.shape).filter((key) => !fields.some(([given]) => given === key));
  const valid = fields.flatMap(([key, value]) => {
    const meant = faulty.includes(key) ? nearest(key, absent) : key;
    return meant === undefined || !definitionSchema.safeParse({ [meant]: value }).success ? [] : [[meant, value]];
  });
  const rest = definitionSchema.safeParse(Object.fromEntries(valid)).data;
  return { definition: (rest?.extends ?? rest?.gameType) === undefined ? null : (rest ?? null), problems };
}
