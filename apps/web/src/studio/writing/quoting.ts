import { schemaAt } from './schema';
import { isExpression, type Sheet } from './sheet';
import type { Written } from './yaml-outline';

/** A value that YAML would read otherwise than it was meant. */
export interface Misreading {
  readonly from: number;
  readonly to: number;
  readonly message: string;
}

export const inQuotes = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** Why an expression cannot stand without quotes, if it cannot. */
export function needsQuotes(expression: string, inFlow: boolean): string | undefined {
  const [first = ''] = expression;
  if (first === '!') return 'YAML takes a leading `!` for a tag, and drops it.';
  if (/^[[{]/.test(first))
    return `YAML takes a leading \`${first}\` for a ${first === '[' ? 'list' : 'map'} of its own.`;
  if (/^["']/.test(first)) return 'YAML takes a leading quote for one of its own.';
  if (/^([&|>%@`]|[-?]\s)/.test(expression)) return `YAML lets no value begin with \`${first}\`.`;
  // Any other colon is more likely a key that is indented too far.
  if (/[?{"][^]*:(\s|$)/.test(expression)) return 'YAML takes `: ` for the end of a key.';
  if (/\s#/.test(expression)) return 'YAML takes ` #` for the start of a comment.';
  const [sign] = (inFlow && /[,[\]{}]/.exec(expression)) || [];
  return sign && `Between braces, YAML takes \`${sign}\` for the end of the value.`;
}

function reasonFor(sheet: Sheet, item: Written): string | undefined {
  const written = sheet.text.slice(item.from, item.to);
  if (isExpression(sheet, item)) return needsQuotes(written, item.inFlow);
  const isText = item.kind === 'value' && schemaAt(sheet.root, item.path)?.type === 'string';
  return isText && /^.*: /.test(written) ? 'YAML takes `: ` for the end of a key.' : undefined;
}

export const misreadings = (sheet: Sheet): Misreading[] =>
  sheet.items.flatMap((item) => {
    const reason = item.style === 'plain' && reasonFor(sheet, item);
    const what = isExpression(sheet, item) ? 'expression' : 'text';
    return reason ? { from: item.from, to: item.to, message: `${reason} Put the whole ${what} in single quotes.` } : [];
  });
