export const NOTICE = '<!-- Made from the code by `npm run generate`. -->';

export const code = (text) => `\`${text}\``;
export const codes = (texts) => texts.map(code).join(', ');

/** Nothing at all where there are no rows. */
export function table(heads, rows) {
  if (rows.length === 0) return '';
  const line = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [heads, heads.map(() => '---'), ...rows].map(line).join('\n');
}

export const page = (...blocks) => `${blocks.flat(Infinity).filter(Boolean).join('\n\n')}\n`;
