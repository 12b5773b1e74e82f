/** Also what the editor calls a type that it cannot tell. It fits any other. */
export const ANY = 'any';

/** What each capital letter in a signature stands for. */
export type Bound = Map<string, string>;

export const listOf = (item: string): string => `list<${item}>`;

/** A list's item, or a map's key and value. */
export function innerTypes(type: string): string[] {
  const [, item, key, value = ANY] = /^(?:list<(.+)>|map<(\w+), (.+)>)$/.exec(type) ?? [];
  return item ? [item] : key ? [key, value] : [];
}

const isNumber = (type: string): boolean => ['int', 'double', 'number'].includes(type);

export function fits(wanted: string, given: string, bound: Bound = new Map()): boolean {
  if (/^[A-Z]$/.test(wanted) && !bound.has(wanted)) bound.set(wanted, given);
  if (/^[A-Z]$/.test(wanted) || wanted === ANY || given === ANY || wanted === given) return true;
  if (wanted === 'number' || given === 'number') return isNumber(wanted) && isNumber(given);
  const [outer, inner] = [innerTypes(wanted), innerTypes(given)];
  return (
    outer.length > 0 && outer.length === inner.length && outer.every((each, at) => fits(each, inner[at] ?? ANY, bound))
  );
}

export const filledIn = (type: string, bound: Bound = new Map()): string =>
  type.replace(/\b[A-Z]\b/g, (letter) => bound.get(letter) ?? ANY);

const PLAIN_WORDS: Readonly<Record<string, string>> = {
  [ANY]: 'any value',
  bool: 'true or false',
  int: 'a whole number',
  double: 'a number',
  number: 'a number',
  string: 'text',
  content: 'a seat, or what a place on the board holds',
  'list<content>': 'a seat, or a list of them',
};

/** Finishes "It must give ...". */
export function typeInWords(type: string): string {
  const [item] = innerTypes(type);
  return PLAIN_WORDS[type] ?? (item ? `a ${item}, or a list of them` : `a ${type}`);
}
