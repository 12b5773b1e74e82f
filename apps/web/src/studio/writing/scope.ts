import { ANY, innerTypes, listOf } from './expression-types';
import { readExpression, type Names } from './read-expression';
import { schemasAlong, type ExpressionField, type Path, type Vocabulary, type Word } from './schema';
import { keysAt, valueAt, type Sheet } from './sheet';

/** What an expression at some path can say. */
export interface Scope extends Names {
  /** The type that it must give. */
  readonly gives: string;
  /** Every word of its language, beginning with the rule's own. */
  readonly words: readonly Word[];
  readonly own: readonly Word[];
  /** Where a word can be used, if it cannot be here. It finishes "It can be used only ...". */
  onlyIn(word: Word): string | undefined;
}

export const isCallable = ({ takes }: Word): boolean => takes !== undefined;

/** The path of the nearest schema around a path that has a vocabulary, which for a rule is the rule's. */
export function vocabularyAround(sheet: Sheet, path: Path): { path: Path; vocabulary: Vocabulary } | undefined {
  const schemas = schemasAlong(sheet.root, path);
  const depth = schemas.findLastIndex((schema) => schema?.['x-vocabulary']);
  const vocabulary = schemas[depth]?.['x-vocabulary'];
  return vocabulary && { path: path.slice(0, depth), vocabulary };
}

function namedValue(name: string, { words, placeType }: Vocabulary): Word | undefined {
  const word = words.find((each) => each.kind === 'value' && each.name === name);
  if (word || !placeType || !/^[a-z][1-9]\d?$/.test(name)) return word;
  return { name, kind: 'value', gives: placeType, summary: `A ${placeType}, by its column and row.` };
}

function stateWord(sheet: Sheet, rule: Path, name: string, vocabulary: Vocabulary): Word {
  const { placeType = ANY } = vocabulary;
  const [per = 'game', initial] = ['per', 'initial'].map((key) => valueAt(sheet, [...rule, 'state', name, key]));
  const typeOf = (value: string): string =>
    /^-?\d+(\.0*)?$/.test(value)
      ? 'int'
      : /^-?\d*\.\d+$/.test(value)
        ? 'double'
        : (namedValue(value, vocabulary)?.gives ?? 'string');
  const isDeclared = keysAt(sheet, [...rule, 'state', name]).includes('initial');
  const type = initial !== undefined ? typeOf(initial) : isDeclared ? listOf(placeType) : ANY;
  const whose =
    per === placeType
      ? `for each ${per}, read as \`${name}[${per}]\``
      : per === 'seat'
        ? `for each seat. Another seat's is \`forSeat(opponent, ${name})\``
        : 'for the whole game';
  const gives = per === placeType ? `map<${per}, ${type}>` : type;
  return { name, kind: 'variable', gives, summary: `The rule's own state: one value ${whose}.` };
}

function needsMet(sheet: Sheet, path: Path, { has, unless }: ExpressionField): readonly string[] {
  if (!unless) return has;
  const around = path.map((_, depth) => valueAt(sheet, [...path.slice(0, depth), unless.key]));
  return unless.is.includes(around.findLast((value) => value !== undefined) ?? '') ? unless.has : has;
}

/** At a path that is no expression, no need is met. Undefined where there is no vocabulary. */
export function scopeAt(sheet: Sheet, path: Path): Scope | undefined {
  const around = vocabularyAround(sheet, path);
  if (!around) return undefined;
  const { path: rule, vocabulary } = around;
  const field = schemasAlong(sheet.root, path).at(-1)?.['x-expression'] ?? { gives: ANY, has: [] };
  const declared = (key: string): string[] => (vocabulary.placeType ? keysAt(sheet, [...rule, key]) : []);
  const state = declared('state').map((name) => stateWord(sheet, rule, name, vocabulary));

  const remembered = field.remembers && valueAt(sheet, [...path.slice(0, -1), 'remember']);
  const stateType = state.find(({ name }) => name === remembered)?.gives;
  const [place, valueType] = innerTypes(stateType ?? ANY);
  const isPerPlace = valueType !== undefined;
  const has = [...needsMet(sheet, path, field), ...(isPerPlace && field.remembers === 'value' ? ['it'] : [])];
  const owners = listOf((isPerPlace ? place : vocabulary.seatType) ?? ANY);
  const gives = !stateType ? field.gives : field.remembers === 'owners' ? owners : (valueType ?? stateType);
  const isMet = ({ needs }: Word): boolean => needs === undefined || has.includes(needs);

  const lets = new Map<string, Word | undefined>(declared('let').map((name) => [name, undefined]));
  function letWord(name: string): Word {
    const known = lets.get(name);
    if (known) return known;
    const source = valueAt(sheet, [...rule, 'let', name]) ?? '';
    const word: Word = { name, kind: 'variable', gives: ANY, summary: `The rule's own name for \`${source}\`.` };
    // Set first, since it may be written in terms of itself.
    lets.set(name, word);
    const { type, meanings } = readExpression(source, { find });
    const needs = [...meanings.values()].find((each) => !isMet(each))?.needs;
    const read = { ...word, gives: type, ...(needs !== undefined && { needs }) };
    lets.set(name, read);
    return read;
  }
  function find(name: string, isCall: boolean): Word[] {
    if (!isCall && lets.has(name)) return [letWord(name)];
    const found = [...state, ...vocabulary.words].filter((word) => word.name === name && isCallable(word) === isCall);
    const value = found.length > 0 || isCall ? undefined : namedValue(name, vocabulary);
    return value ? [value] : found;
  }

  const isItself = (name: string): boolean => path[rule.length] === 'let' && path.at(-1) === name;
  const own = [...state, ...[...lets.keys()].filter((name) => !isItself(name)).map(letWord)];
  return {
    gives,
    own,
    words: [...own, ...vocabulary.words],
    find,
    onlyIn: (word) => (isMet(word) ? undefined : (vocabulary.needs?.[word.needs ?? ''] ?? word.needs)),
  };
}
