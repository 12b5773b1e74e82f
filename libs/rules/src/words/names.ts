import { capitalised } from '../capitalised';

/** `Discs left` for `discsLeft` or `discs-left`. */
export const nameInWords = (name: string): string =>
  capitalised(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('-', ' '));

/** A module's label, or else its id without the maker's name that a plugin's may begin with. */
export const keyInWords = (key: string): string => nameInWords(key.replace(/^[^:]*[:.]/, ''));

/** The label in a module's key, in words, or `usual` if the admin gave it none. */
export const titleOf = (key: string, usual: string): string => (key.includes(':') ? keyInWords(key) : usual);

/** Such as `a, b and c`. */
export const listInWords = (words: readonly string[]): string => new Intl.ListFormat('en-GB').format(words);

/** More than this many are hard to read, and are better found on the board. */
const MAX_NAMED = 12;

/** Such as `a1, b2 and c3`. More than twelve are only counted. */
export const squaresInWords = (names: readonly string[]): string =>
  names.length > MAX_NAMED ? `${names.length} squares` : listInWords(names);

/** A long list ends with how many more there are. */
export const someInWords = (words: readonly string[]): string =>
  listInWords(
    words.length > MAX_NAMED ? [...words.slice(0, MAX_NAMED - 1), `${words.length - MAX_NAMED + 1} more`] : words,
  );

/** With a full stop, if it lacks one. */
export const asSentence = (text: string): string => (/[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text);
