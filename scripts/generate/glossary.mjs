import { codes, definition, linkTo, list } from './markdown.mjs';

/** Text of up to this many characters is repeated, since a link would be hardly shorter. */
const SHORT = 70;

/** Writes each definition once on a page, and links to it from the later sections that have the same one. */
export class Glossary {
  /** The title of the section that has each definition. */
  #sections = new Map();

  /** Lists `{ name, details, description }` entries in their order, for the section `title`. */
  list(entries, title) {
    const runs = [];
    for (const entry of entries) {
      const text = definition(entry);
      const section = this.#sections.get(text);
      if (!section) this.#sections.set(text, title);
      const link = section && linkTo(section);
      if (!link || runs.at(-1)?.link !== link) runs.push({ link, entries: [] });
      runs.at(-1).entries.push(entry);
    }
    return list(
      runs.flatMap(({ link, entries }) => {
        const texts = entries.map(definition);
        if (!link || texts.join('').length <= SHORT) return texts;
        return `${codes(entries.map(({ name }) => name))}: as in ${link}.`;
      }),
    );
  }
}
