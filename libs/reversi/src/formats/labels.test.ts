import { NO_METADATA } from '@outflank/records';
import { play, recordsIn, WIPEOUT } from '../../test/notations';
import { ggf } from './ggf';
import { pgn } from './pgn';
import { recordRules } from './settings';
import { sgf } from './sgf';

function gameOf(black, white = 'Bo', place = 'Club') {
  const { played } = play({ ...recordRules(), ...NO_METADATA, site: place, tournament: place, moves: WIPEOUT });
  return { ...played, players: { black, white } };
}

describe.each([pgn, ggf, sgf])('$id', ({ writer }) => {
  it.each(['a\u202eb', '\u3164', '\u200b', 'a\u{e0041}', '\u2067'.repeat(80), '\\u0041\\\u200f'])(
    'shows the hidden characters of names and places, and reads them back (%#)',
    (name) => {
      const text = writer.write(gameOf(name, '\\u0042', name));
      expect(text).toMatch(/^[ -~\n]+$/);
      expect(recordsIn(text)).toMatchObject([{ players: { black: name, white: '\\u0042' }, site: name }]);
    },
  );

  it('shows where an escape character stood', () => {
    expect(writer.write(gameOf('a\x1bb'))).toMatch(/a\\+u001bb/);
  });

  it.each(['علی\u200cرضا', '👩\u200d🚀', '\\u202e'])('writes and reads %s as it is', (name) => {
    const text = writer.write(gameOf(name));
    expect(text).toContain(name);
    expect(text).not.toMatch(/UnicodeEscapes|UE\[/);
    expect(recordsIn(text)).toMatchObject([{ players: { black: name } }]);
  });
});
