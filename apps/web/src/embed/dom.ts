/** An element with these attributes. A string among its children is text. */
export function create<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Readonly<Record<string, string>> = {},
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const node = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

/** For markup from libs/picture, which escapes all text. */
export const fromSvg = (svg: string): DocumentFragment => document.createRange().createContextualFragment(svg);

/** Leaves text that is the same alone, or a screen reader would say it again. */
export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = node.title = text;
}
