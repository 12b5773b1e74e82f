import { catalogue, entriesOf, Log } from '../../test/logged-games';
import { writeGame } from '../write-game';

describe('a file of json', () => {
  const text = Log.of('mini').play(3).json;
  const value = JSON.parse(text);
  const sorted = JSON.stringify(Object.fromEntries(Object.entries(value).sort()));

  it.each([
    ['in a row', text + text],
    ['on one line, with sorted keys', sorted + sorted],
    ['in a pretty list', JSON.stringify([value, value], null, 2)],
    ['under a title, with Windows line ends', `\ufeff[Club] {night}\n\n${text}\n${text}`.replaceAll('\n', '\r\n')],
  ])('is read %s', (_, file) => {
    expect(entriesOf(file).map(({ record }) => record)).toEqual(Array(2).fill(entriesOf(text)[0].record));
  });

  it('escapes hidden characters, and reads them back', () => {
    const players = { black: 'a\u200f\u3164\u{e0041}', white: 'សុខ\u200bសាន' };
    const { rules, commands, game } = Log.of('mini').play(3);
    const written = writeGame(
      { rules: rules.resolved, commands, game, players, playedOn: null },
      'json',
      catalogue,
    ).text;
    expect(written).not.toMatch(/\p{Default_Ignorable_Code_Point}/u);
    expect(entriesOf(written)[0].record.players).toEqual(players);
  });

  it('is reported wherever it is cut off', () => {
    for (const whole of [text, `[${text}]`])
      for (let end = 30; end < whole.trimEnd().length; end += end > whole.length - 40 ? 1 : 37)
        expect(entriesOf(whole.slice(0, end)).at(-1).message).toContain('cut off');
  });

  it('loses only the game that is broken or too long', () => {
    const long = `{"format":"outflank","x":"${'x'.repeat(8_000_000)}"}\n`;
    const entries = entriesOf(text.replace('"version":2', '"version":') + long + text);
    expect(entries.map(({ kind, game }) => `${kind} ${game}`)).toEqual(['fault 1', 'fault 2', 'game 3']);
    expect(entries[1]).toMatchObject({ line: text.split('\n').length, message: expect.stringContaining('8,000,000') });
  });
});
