/** Markup that is well formed. Only `element` makes it, so any plain string is text. */
export interface Xml {
  readonly markup: string;
}

export type Content = Xml | string | false | null | undefined | readonly Content[];
export type Attributes = Readonly<Record<string, string | number | undefined>>;

// XML has no way to write these, not even as references.
const FORBIDDEN = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export const escapeXml = (text: string): string =>
  text.replace(FORBIDDEN, '\ufffd').replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

function markupOf(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escapeXml(content);
  return 'markup' in content ? content.markup : content.map(markupOf).join('');
}

export function element(name: string, attributes: Attributes, ...children: readonly Content[]): Xml {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escapeXml(value)}"`,
  );
  const inner = markupOf(children);
  return { markup: `<${name}${written.join('')}${inner ? `>${inner}</${name}>` : '/>'}` };
}

/** Moves a drawing from the origin. */
export function placed(x: number, y: number, content: Content, scale = 1): Xml {
  const transform = `translate(${rounded(x)} ${rounded(y)})${scale === 1 ? '' : ` scale(${rounded(scale)})`}`;
  return element('g', { transform }, content);
}
