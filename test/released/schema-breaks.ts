/** A program sends an input, and reads an output: the first may only widen, and the second only narrow. */
export type Direction = 'input' | 'output';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];

/** Follows `$ref`, and folds in an `allOf`. */
export function resolved(document, node) {
  if (typeof node !== 'object') return {};
  const { $ref, allOf = [], ...own } = node;
  const target = $ref
    ?.split('/')
    .slice(1)
    .reduce((within, key) => within[key], document);
  const parts = [...(target ? [target] : []), ...allOf].map((part) => resolved(document, part));
  return [...parts, own].reduce((all, part) => ({
    ...all,
    ...part,
    ...(all.properties && { properties: { ...all.properties, ...part.properties } }),
    ...(Array.isArray(all.required) && { required: [...all.required, ...(part.required ?? [])] }),
  }));
}

/** The alternatives of a schema, each with one type at the most. */
function branchesOf(document, node) {
  const { oneOf, anyOf, nullable, ...own } = resolved(document, node);
  if (nullable && own.enum?.every((value) => value === null)) return [{ type: 'null' }];
  const branches =
    (oneOf ?? anyOf)?.flatMap((branch) => branchesOf(document, { allOf: [own, branch] })) ??
    [own.type].flat().map((type) => ({ ...own, type }));
  return nullable ? [...branches, { type: 'null' }] : branches;
}

const holds = (wide, narrow): boolean => !wide || wide === narrow || (wide === 'number' && narrow === 'integer');
const valuesOf = (schema) => ('const' in schema ? [schema.const] : schema.enum);

/** Compares the JSON Schemas of two OpenAPI documents. */
export class SchemaComparison {
  /** The pairs that are being compared further up, which is where a schema that holds itself ends. */
  private readonly open: [unknown, unknown][] = [];
  /** The named schemas that were found to fit, which many routes share. */
  private readonly sound = new Set<string>();

  constructor(
    private readonly released,
    private readonly current,
    private readonly direction: Direction,
  ) {}

  breaks(where: string, before, after): string[] {
    if (this.open.some(([one, other]) => one === before && other === after)) return [];
    const pair = before?.$ref && JSON.stringify([before, after]);
    if (this.sound.has(pair)) return [];
    this.open.push([before, after]);
    const found = this.amongBranches(where, branchesOf(this.released, before), branchesOf(this.current, after));
    this.open.pop();
    if (pair && found.length === 0) this.sound.add(pair);
    return found;
  }

  private amongBranches(where: string, before, after): string[] {
    const fits = (old, now) => (this.direction === 'input' ? holds(now.type, old.type) : holds(old.type, now.type));
    const unfit =
      this.direction === 'input'
        ? before
            .filter((old) => !after.some((now) => fits(old, now)))
            .map(({ type }) => `no longer takes ${type ?? 'anything'}`)
        : after
            .filter((now) => !before.some((old) => fits(old, now)))
            .map(({ type }) => `may now be ${type ?? 'anything'}`);
    if (unfit.length > 0) return unfit.map((text) => `${where}: ${text}`);

    // Each old alternative must live on in some new one. The nearest says best what has changed.
    return before.flatMap((old) => {
      const tries = after.filter((now) => fits(old, now)).map((now) => this.withinBranch(where, old, now));
      return tries.sort((a, b) => a.length - b.length)[0] ?? [];
    });
  }

  private withinBranch(where: string, before, after): string[] {
    // Clients tolerate new codes and event types, but one that goes is missed in either direction.
    const values = valuesOf(after);
    const lost = (values && valuesOf(before)?.filter((value) => !values.includes(value))) ?? [];
    const own = [
      ...lost.map((value) => `lost the value ${JSON.stringify(value)}`),
      ...(this.direction === 'input' ? narrowings(before, after) : loosenings(before, after)),
    ];
    const fields = Object.entries(before.properties ?? {}).flatMap(([name, field]) =>
      after.properties?.[name]
        ? this.breaks(`${where}.${name}`, field, after.properties[name])
        : [`${where}.${name}: is gone`],
    );
    const members = ['items', 'additionalProperties'].flatMap((key) =>
      before[key] ? this.breaks(`${where}[]`, before[key], after[key] ?? {}) : [],
    );
    return [...own.map((text) => `${where}: ${text}`), ...fields, ...members];
  }
}

const onlyIn = (one, other): string[] => (one.required ?? []).filter((name) => !other.required?.includes(name));
const differs = (before, after, key: string): boolean => JSON.stringify(before[key]) !== JSON.stringify(after[key]);

function narrowings(before, after): string[] {
  const tightened = [
    ...LOWER_BOUNDS.filter((key) => after[key] > (before[key] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((key) => after[key] < (before[key] ?? Infinity)),
    ...['pattern', 'format', 'multipleOf'].filter((key) => key in after && differs(before, after, key)),
    ...['default'].filter((key) => key in before && differs(before, after, key)),
    ...['enum', 'const'].filter((key) => key in after && !valuesOf(before)),
    ...['additionalProperties'].filter((key) => after[key] === false && before[key] !== false),
  ];
  return [
    ...onlyIn(after, before).map((name) => `now needs ${name}`),
    ...tightened.map((key) => `${key} is now ${JSON.stringify(after[key])}`),
  ];
}

function loosenings(before, after): string[] {
  const absent = onlyIn(before, after).filter((name) => after.properties?.[name]);
  const format = before.format && differs(before, after, 'format') ? [`is no longer a ${before.format}`] : [];
  return [...absent.map((name) => `may now lack ${name}`), ...format];
}
