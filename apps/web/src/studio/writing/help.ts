import { isRecord } from '@outflank/client';
import { typeInWords } from './expression-types';
import { readExpression } from './read-expression';
import { indexIn, sourceOf } from './scalar-source';
import { schemasAlong, type Word } from './schema';
import { isCallable, scopeAt, type Scope } from './scope';
import { isExpression, itemAt, type Sheet } from './sheet';
import { summaryOf } from './suggest-keys';
import { argumentsOf } from './suggest-names';
import type { Written } from './yaml-outline';

export interface HelpText {
  /** A key, or a signature. */
  readonly title: string;
  /** The part of the title that is the argument at the cursor. */
  readonly argument?: string | undefined;
  /** Names are between backticks. */
  readonly text: string;
  /** Where the key or the name is, if the offset is on it. */
  readonly range?: { readonly from: number; readonly to: number } | undefined;
}

export interface Help {
  readonly field?: HelpText | undefined;
  readonly word?: HelpText | undefined;
}

function signatureOf(word: Word): string {
  const { name, kind, gives } = word;
  if (!isCallable(word)) return kind === 'operator' ? name : `${name}: ${gives}`;
  const [takes, [subject]] = [argumentsOf(word), Object.keys(word.takes ?? {})];
  return kind === 'function'
    ? `${name}(${takes.join(', ')}): ${gives}`
    : `${subject}.${name}(${takes.slice(1).join(', ')}): ${gives}`;
}

const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(' ');

function aboutWord(word: Word, scope: Scope): HelpText {
  const only = scope.onlyIn(word);
  return { title: signatureOf(word), text: sentences(word.summary, only && `Not here: it can be used only ${only}.`) };
}

function wordHelp(sheet: Sheet, item: Written, offset: number, scope: Scope): HelpText | undefined {
  const source = sourceOf(sheet.text, item);
  const index = indexIn(source, offset);
  const touching = [...readExpression(source.text, scope).meanings].filter(
    ([{ from, to }]) => from <= index && index <= to,
  );
  const [token, word] = touching.find(([{ kind }]) => kind === 'name') ?? touching[0] ?? [];
  if (token && word) {
    const range = { from: source.offsets[token.from] ?? offset, to: source.offsets[token.to] ?? offset };
    return { ...aboutWord(word, scope), range };
  }
  const call = readExpression(source.text.slice(0, index), scope).next?.call;
  return call && { ...aboutWord(call.word, scope), argument: argumentsOf(call.word)[call.index] };
}

function fieldHelp(sheet: Sheet, { kind, path, from, to }: Written): HelpText | undefined {
  const schemas = schemasAlong(sheet.root, path);
  const schema = schemas.at(-1);
  if (!schema) return undefined;
  // An item of a list, or an entry under a name of the writer's own, is explained by the key above it.
  const depth = schema['x-expression'] ? path.length : schemas.findLastIndex((each) => each && summaryOf(each));
  const gives = schema['x-expression'] && (scopeAt(sheet, path)?.gives ?? schema['x-expression'].gives);
  const wantsName = kind === 'value' && !schema.properties && isRecord(schema.additionalProperties);
  const choices = schema.enum?.map((choice) => `\`${String(choice)}\``).join(', ');
  const text = sentences(
    summaryOf(schemas[depth] ?? {}),
    gives &&
      gives !== 'any' &&
      `It must give ${typeInWords(gives)}${['number', 'bool'].includes(gives) ? '' : `: \`${gives}\``}.`,
    choices && `One of ${choices}.`,
    wantsName && 'Type a name and a colon.',
  );
  const title = path.slice(0, depth).findLast((step) => typeof step === 'string') ?? '';
  return text === '' ? undefined : { title, text, range: kind === 'key' ? { from, to } : undefined };
}

/** What the field at an offset is for, and what the name or the call there means. */
export function helpAt(sheet: Sheet, offset: number): Help {
  const item = itemAt(sheet, offset);
  if (!item) return {};
  const scope = isExpression(sheet, item) ? scopeAt(sheet, item.path) : undefined;
  return { field: fieldHelp(sheet, item), word: scope && wordHelp(sheet, item, offset, scope) };
}
