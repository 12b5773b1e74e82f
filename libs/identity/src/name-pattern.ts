const escaped = (character: string): string => `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`;

function casesOf(character: string): string[] {
  const upper = character.toUpperCase();
  // Lower case can differ at the end of a word, as sigma's does.
  const cases = [character, upper, character.toLowerCase(), `A${upper}`.toLowerCase().slice(1)];
  return [...new Set(cases)].filter((each) => Array.from(each).length === 1);
}

/** A regular expression for the text in any case. ILIKE would fold only ASCII in the local database's C locale. */
export const patternFor = (text: string): string =>
  Array.from(text, (character) => `[${casesOf(character).map(escaped).join('')}]`).join('');
