export const NOTICE = '<!-- Made from the code by `npm run generate`. -->';

export const code = (text) => `\`${text}\``;
export const codes = (texts) => texts.map(code).join(', ');
export const either = (texts) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(texts);
export const alternatives = (texts) => either(texts.map(code));
export const figure = (number) => number.toLocaleString('en');

/** A link to the heading `title` on this page. */
export const linkTo = (title) => `[${title}](#${title.toLowerCase().replaceAll(' ', '-')})`;

/** A list item such as "`name` (detail, detail): Description.", without the parts that are empty. */
export function definition({ name, details = [], description }) {
  const given = details.filter(Boolean).join(', ');
  return code(name) + (given ? ` (${given})` : '') + (description ? `: ${description}` : '');
}

export const list = (items) => items.map((item) => `- ${item}`).join('\n');

export const page = (...blocks) => `${blocks.flat(Infinity).filter(Boolean).join('\n\n')}\n`;
