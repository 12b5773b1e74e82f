import { firstHidden, isolated, printable, printableLines, showsSomething, unescaped } from '.';

it.each([
  ['Persian', 'علی\u200cرضا'],
  ['Malayalam', 'രാമന്\u200d'],
  ['Sinhala', 'ශ්\u200dරී'],
  ['Khmer', 'សុខ\u200bសាន'],
  ['Mongolian', 'ᠨᠠᠷ\u180eᠠ'],
  ['Hebrew', 'שָׂרָה'],
  ['Han with a selector', '葛\u{e0100}城\u3000花子'],
  ['combining marks', 'Nguye\u0302\u0303n'],
  ['joined emoji', '👩🏽\u200d🚀 ❤\ufe0f\u200d🔥 🏳\ufe0f\u200d⚧\ufe0f'],
  ['a keycap', '1\ufe0f\u20e3'],
  ['the flag of Wales', '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}'],
])('leaves %s alone', (_, text) => {
  expect([printable(text), firstHidden(text), showsSomething(text)]).toEqual([text, null, true]);
});

it.each([...'\x1b\x9b\xad\u061c\u115f\u200b\u200d\u200f\u2028\u202e\u2060\u2067\u2800\u3164\ufe0f\uffa0\u{e0041}'])(
  'shows a hidden character, in a way that JSON reads back (%#)',
  (hidden) => {
    for (const text of [hidden, `a${hidden}b`, hidden.repeat(3)]) {
      const shown = printable(text);
      expect(shown).toMatch(/^[ -~]+$/);
      expect([JSON.parse(`"${shown}"`), unescaped(shown), firstHidden(text)]).toEqual([text, text, hidden]);
    }
    expect(showsSomething(` ${hidden}\u0301`)).toBe(false);
  },
);

it('keeps the tabs and line ends of a file, but not a return that would overwrite a line', () => {
  expect(printableLines('a\tb\r\nc\rd\x1b\n\r')).toBe('a\tb\r\nc\\u000dd\\u001b\n\\u000d');
});

it('isolates right-to-left text, which cannot close the isolation itself', () => {
  expect(['Zoë', 'a\u202eb', 'שרה\u2069'].map(isolated)).toEqual(['Zoë', 'a\\u202eb', '\u2068שרה\\u2069\u2069']);
});
