/** `bool`, `int`, `double`, `string`, one of a game's own such as `square`, `list<T>` or `map<K, V>`. */
export type Type = string;

/** The type of the items of `[]`, which fits any other. */
export const ANY = 'any';

/** The most items that a value can have, at each depth. Empty for a value that is no list or map. */
export type Extent = readonly number[];

/** The most plain values inside a value. */
export const totalOf = (extent: Extent = []): number => extent.reduce((total, items) => total * Math.max(1, items), 1);

export const widest = (extents: readonly Extent[]): Extent =>
  extents.reduce((a, b) => (a.length < b.length ? b : a).map((_, at) => Math.max(a[at] ?? 0, b[at] ?? 0)), []);

export const listOf = (item: Type): Type => `list<${item}>`;

/** The types between the brackets: a list's item, or a map's key and value. A key is never a list or a map. */
export function innerTypes(type: Type): Type[] {
  if (type.startsWith('list<')) return [type.slice(5, -1)];
  const comma = type.indexOf(', ');
  return type.startsWith('map<') ? [type.slice(4, comma), type.slice(comma + 2, -1)] : [];
}

export const itemOf = (type: Type): Type | undefined => (type.startsWith('list<') ? innerTypes(type)[0] : undefined);

export const mapInner = (type: Type, change: (inner: Type, index: number) => Type): Type =>
  `${type.slice(0, type.indexOf('<'))}<${innerTypes(type).map(change).join(', ')}>`;

const sameBrackets = (a: Type, b: Type): boolean => a.includes('<') && a.slice(0, 4) === b.slice(0, 4);

/** The type that both fit, if there is one. */
export function commonType(a: Type, b: Type): Type | undefined {
  if (a === b || b === ANY) return a;
  if (a === ANY) return b;
  if (!sameBrackets(a, b)) return undefined;
  const inner = innerTypes(a).map((each, at) => commonType(each, innerTypes(b)[at] ?? ''));
  return inner.includes(undefined) ? undefined : mapInner(a, (_, at) => inner[at] ?? ANY);
}

/** In a signature, a capital letter stands for any one type. */
const isPlaceholder = (type: Type): boolean => /^[A-Z]$/.test(type);

/** Whether a type fits a signature's, noting in `bound` what each placeholder stands for. */
export function fits(wanted: Type, given: Type, bound: Map<Type, Type>): boolean {
  if (isPlaceholder(wanted)) {
    const common = commonType(bound.get(wanted) ?? ANY, given);
    if (common !== undefined) bound.set(wanted, common);
    return common !== undefined;
  }
  if (given === ANY || wanted === given) return true;
  return (
    sameBrackets(wanted, given) && innerTypes(wanted).every((it, at) => fits(it, innerTypes(given)[at] ?? '', bound))
  );
}

export function filledIn(type: Type, bound: ReadonlyMap<Type, Type>): Type {
  if (isPlaceholder(type)) return bound.get(type) ?? ANY;
  return type.includes('<') ? mapInner(type, (inner) => filledIn(inner, bound)) : type;
}
