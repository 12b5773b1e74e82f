import { textOf, type Format, type Writer } from '@outflank/records';
import { commentIn } from './ggf-comments';
import { parseLabel } from './labels';
import { entriesOf, type ParsedGame } from './metadata';
import { findPropertyList, propertyListsOf, valueIn, type Dialect, type Property } from './property-lists';

const SGF_CHARSET = {
  // A variation opens alike, but has no `GM`.
  gameStart: /\(\s{0,20};(?=(?:(?!\(\s{0,20};)[^])*?\bGM\s{0,20}\[)/i,
  declaration: /[;\]]\s{0,20}CA\s{0,20}\[\s{0,20}([\w .:-]{1,40})\s{0,20}\]/i,
};

/** A format whose games are lists of `KEY[value]` in round brackets. */
export function propertyFormat(
  id: Dialect,
  parse: (properties: readonly Property[]) => ParsedGame,
  writer: Writer,
): Format {
  return {
    id,
    writer,
    charset: id === 'sgf' ? SGF_CHARSET : undefined,
    find: ({ text }) => findPropertyList(text, id),
    *read(file) {
      for (const { game, line, properties } of propertyListsOf(textOf(file), id)) {
        if (typeof properties === 'string') yield { kind: 'fault', game, line, ply: null, message: properties };
        else if (game !== null) yield* entriesOf(parse(withoutEscapes(properties)), id, { game, line });
      }
    },
  };
}

function withoutEscapes(properties: readonly Property[]): readonly Property[] {
  const escapes = valueIn(properties, 'UE') ?? commentIn(properties, 'UnicodeEscapes');
  return escapes ? properties.map(({ key, value }) => ({ key, value: parseLabel(value, escapes) })) : properties;
}

/** Those with no value are left out. */
export const makeProperties = (values: Readonly<Record<string, string>>, escape: (text: string) => string): string =>
  Object.entries(values)
    .map(([key, value]) => (value === '' ? '' : `${key}[${escape(value)}]`))
    .join('');
