import { readExpression } from './read-expression';
import { sourceOf } from './scalar-source';
import { isCallable, scopeAt } from './scope';
import { isExpression, type Sheet } from './sheet';

export interface Coloured {
  readonly from: number;
  readonly to: number;
  readonly colour: 'call' | 'constant' | 'text' | 'plain';
}

/** Every token of every expression, in order. */
export const coloursOf = (sheet: Sheet): Coloured[] =>
  sheet.items.flatMap((item) => {
    const scope = isExpression(sheet, item) ? scopeAt(sheet, item.path) : undefined;
    if (!scope) return [];
    const { text, offsets } = sourceOf(sheet.text, item);
    const { tokens, meanings } = readExpression(text, scope);
    return tokens.map((token): Coloured => {
      const word = meanings.get(token);
      const isConstant = token.kind === 'number' || word?.kind === 'value';
      const colour =
        token.kind === 'string' ? 'text' : isConstant ? 'constant' : word && isCallable(word) ? 'call' : 'plain';
      return { from: offsets[token.from] ?? item.from, to: offsets[token.to] ?? item.to, colour };
    });
  });
