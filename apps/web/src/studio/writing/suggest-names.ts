import { ANY, filledIn, fits, innerTypes, listOf } from './expression-types';
import { readExpression, type Next } from './read-expression';
import { indexIn, sourceOf } from './scalar-source';
import type { Word } from './schema';
import { isCallable, scopeAt, type Scope } from './scope';
import { isExpression, itemAt, type Sheet } from './sheet';
import type { Suggestion, Suggestions } from './suggestion';
import type { Written } from './yaml-outline';

const followsDot = ({ kind }: Word): boolean => kind === 'loop' || kind === 'method';

/** Each as `name: type`. */
export const argumentsOf = ({ takes = {} }: Word): string[] =>
  Object.entries(takes).map(([name, type]) => `${name}: ${type}`);

/** A name for a loop's items that hides no other. */
function itemName(list: string, taken: readonly Word[]): string {
  const [item = ANY] = innerTypes(list);
  const letters = [item === ANY ? 'x' : item === 'int' ? 'n' : item.charAt(0), 't', 'u', 'v', 'w'];
  return letters.find((letter) => !taken.some(({ name }) => name === letter)) ?? 'x';
}

function suggestionOf(word: Word, scope: Scope, { expects, type, locals }: Next): Suggestion {
  const { name, kind, summary: help } = word;
  const isMethod = followsDot(word) || (expects === 'method' && isCallable(word));
  const bound = new Map<string, string>();
  if (isMethod) fits(Object.values(word.takes ?? {})[0] ?? ANY, type, bound);
  const known = (text: string): string =>
    text.replace(/\b[A-Z]\b/g, (letter) => ((bound.get(letter) ?? ANY) === ANY ? letter : filledIn(letter, bound)));
  const gives = filledIn(word.gives);
  const suits = expects === 'operand' && type !== ANY && gives !== ANY && !isMethod && kind !== 'operator';
  const fitness = !suits ? 0 : fits(type, gives) ? 60 : fits(type, listOf(gives)) ? 30 : 0;
  const nearness = locals.includes(word)
    ? 25
    : scope.own.includes(word)
      ? 20
      : { loop: 15, variable: 10, value: fitness > 0 ? 8 : 1, function: 5, method: 5, operator: 0 }[kind];
  const about = { label: name, help, rank: fitness + (word.gives === 'bool' && kind === 'value' ? 1 : nearness) };

  if (name === '?') return { ...about, label: '? :', before: '? ', after: ' : ', goesOn: true };
  if (kind === 'operator') return { ...about, before: name === '!' ? name : `${name} `, goesOn: true };
  if (!isCallable(word)) return { ...about, detail: word.gives, before: name };
  const takes = argumentsOf(word).slice(Number(isMethod));
  const item = kind === 'loop' ? `${itemName(type, [...locals, ...scope.words])}, ` : '';
  return {
    ...about,
    detail: known(`(${takes.join(', ')}): ${word.gives}`),
    before: `${name}(${item}${takes.length > 0 ? '' : ')'}`,
    after: takes.length > 0 ? ')' : '',
    awaits: takes.length > 1 ? ',' : '',
    goesOn: takes.length > 0 && name !== 'cel.bind',
  };
}

/** The best first. Of the forms of a function that differ only in their types, only the best stays. */
const ranked = (all: readonly Suggestion[]): Suggestion[] =>
  all
    .toSorted((a, b) => b.rank - a.rank)
    .filter(
      (each, index, sorted) =>
        sorted.findIndex(({ label, help }) => label === each.label && help === each.help) === index,
    );

function canFollow(word: Word, { expects, type }: Next): boolean {
  const isInfix = word.kind === 'operator' && word.name !== '!';
  if (expects === 'operator') return isInfix;
  if (expects === 'operand') return !isInfix && !followsDot(word);
  const [first = ANY] = Object.values(word.takes ?? {});
  return expects === 'method' && (followsDot(word) || word.chains === true) && fits(first, type);
}

function placeIn(sheet: Sheet, item: Written, offset: number, scope: Scope) {
  const source = sourceOf(sheet.text, item);
  const written = source.text.slice(0, indexIn(source, offset));
  const typed = /(?:\bcel\.\w*|\b[a-z_]\w*)?$/i.exec(written)?.[0] ?? '';
  const before = written.slice(0, written.length - typed.length);
  const { next, tokens } = readExpression(before, scope, scope.gives);
  const last = tokens.at(-1);
  const isInText = last?.kind === 'string' && !/^(["']).*\1$/.test(last.text);
  return { typed, before, next: isInText ? undefined : next };
}

const usable = (scope: Scope, { locals }: Next): Word[] => [
  ...locals,
  ...scope.words.filter((word) => scope.onlyIn(word) === undefined),
];

/** Those whose help has a word that starts as `typed` does, unless their names have its letters and match anyway. */
function meaning(typed: string, options: readonly Suggestion[]): Suggestion[] {
  if (!/^[a-z]{3,}$/i.test(typed)) return [];
  const [inHelp, inName] = [new RegExp(`\\b${typed}`, 'i'), new RegExp(typed.split('').join('.*'), 'i')];
  return options.filter(({ label, help = '' }) => inHelp.test(help) && !inName.test(label));
}

/** What can be typed at an offset in an expression. */
export function suggestNames(sheet: Sheet, item: Written, offset: number): Suggestions | undefined {
  const scope = scopeAt(sheet, item.path);
  if (!scope || offset < item.from || offset > item.to) return undefined;
  const { typed, before, next } = placeIn(sheet, item, offset, scope);
  if (!next) return undefined;
  const words = usable(scope, next).filter((word) => canFollow(word, next));
  const hasBrackets = sheet.text[offset] === '(';
  const options = ranked(words.map((word) => suggestionOf(word, scope, next))).map((each) =>
    hasBrackets ? { ...each, before: each.label, after: '', goesOn: false } : each,
  );
  const isDue = before === '' ? item.style !== 'block' : /(\.|\(|, |[=!]= |\bin )$/.test(before);
  return { from: offset - typed.length, options, isDue, byMeaning: meaning(typed, options) };
}

/** Where a name that is picked from a list goes: in the place of a half-typed one, but after a whole one. */
export function startOfName(sheet: Sheet, offset: number): number {
  const item = itemAt(sheet, offset);
  const scope = item && isExpression(sheet, item) && offset <= item.to ? scopeAt(sheet, item.path) : undefined;
  if (!item || !scope) return offset;
  const { typed, next } = placeIn(sheet, item, offset, scope);
  if (!next || next.expects === 'new name') return offset;
  const isWhole = scope.find(typed, false).length > 0 || next.locals.some(({ name }) => name === typed);
  return isWhole ? offset : offset - typed.length;
}

/** Every name that an expression can use, the fitting ones first, each as it would be inserted at an offset. */
export function namesToInsert(sheet: Sheet, item: Written, offset: number): Suggestion[] {
  const scope = scopeAt(sheet, item.path);
  if (!scope) return [];
  const { typed, before } = placeIn(sheet, item, offset, scope);
  const written = before + typed;
  const next = readExpression(written, scope, scope.gives).next ?? { expects: 'operand', type: ANY, locals: [] };
  const gap = /[\w)\]"']$/.test(written) ? ' ' : '';
  const joined = (word: Word): Suggestion => {
    const each = suggestionOf(word, scope, next);
    const isNext = canFollow(
      word,
      next.expects === 'operator' && followsDot(word) ? { ...next, expects: 'method' } : next,
    );
    return {
      ...each,
      rank: each.rank + (isNext ? 100 : 0),
      label: (followsDot(word) ? '.' : '') + each.label,
      before: (followsDot(word) ? (written.endsWith('.') ? '' : '.') : gap) + each.before,
    };
  };
  return ranked(usable(scope, next).map(joined));
}

/** Every name of a language, with where it can be used. */
export const namesToRead = (scope: Scope): Suggestion[] =>
  ranked(
    scope.words.map((word) => {
      const [each, only] = [
        suggestionOf(word, scope, { expects: 'operand', type: ANY, locals: [] }),
        scope.onlyIn(word),
      ];
      return {
        ...each,
        rank: 0,
        label: `${followsDot(word) ? '.' : ''}${each.label}`,
        help: only ? `${each.help ?? ''} Only ${only}.` : each.help,
      };
    }),
  );
