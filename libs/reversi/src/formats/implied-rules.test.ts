import { imported, recordsIn, WIPEOUT } from '../../test/notations';
import { ggf } from './ggf';

// Black has every disc, after an odd number of moves.
const MOVES = WIPEOUT.map((move, index) => `${'BW'[index % 2]}[${move}]`);
const inSgf = (properties) => `(;GM[2]${properties};${MOVES.join(';')})`;
const inGgf = (properties) => `(;GM[Othello]${properties}${MOVES.join('')};)`;
const inPgn = (result, tags = '') => `[Result "${result}"]\n${tags}\n${WIPEOUT.join(' ')}\n`;

it.each([
  ['a winner alone', inPgn('0-1')],
  ['a score with White first', inPgn('0-64')],
  ['a draw', inPgn('1/2-1/2')],
  ['a title with `anti` in it', inPgn('0-1', '[Event "Anti-Cancer Cup"]')],
  ['a reversed margin', inGgf('RE[-64]')],
  ['a margin that Edax reversed', inGgf('PC[Edax]RE[-64.000]')],
  ['a winner alone in GGF', inGgf('RE[0-1]')],
  ['a colour alone', inSgf('RE[W]')],
  ['a komi that is too small', inGgf('KM[2]RE[-2]')],
  ['a loss on time', inGgf('RE[-64:t]')],
  ['a resignation in an event of anti', inSgf('EV[Anti Othello Open]RE[W+R]')],
  ['a draw in an event of anti', inSgf('EV[Anti Othello Open]RE[0]')],
  ['a game that is named as ordinary', inSgf('PC[https://playstrategy.org/a]EV[Rated Othello game]RE[0-1]')],
  ['a game that is named as anti', inSgf('EV[Rated AntiOthello game]RE[1-0]')],
])('refuses another winner than the board has: %s', (_, text) => {
  expect(imported(text)).toEqual({ games: [], faults: [expect.stringContaining('but the board gives')], warnings: [] });
});

it.each([
  inPgn('0-1', '[Event "Anti-Reversi Open 2024"]'),
  inSgf('EV[Coupe Anti Othello]RE[W+64]'),
  inSgf('PC[PlayStrategy: https://playstrategy.org/a]EV[Spring Arena]RE[0-1]'),
])('reads a reversed winner as anti where the record speaks for it, and its export the same (%#)', (text) => {
  const { games, ...complaints } = imported(text);
  expect(complaints).toEqual({ faults: [], warnings: [expect.stringContaining('read as anti')] });
  expect(games[0].game.result.winners).toEqual(['white']);
  const rulesIn = (content) => recordsIn(content)[0].rules;
  expect([text, ggf.writer.write(games[0])].map(rulesIn)).toEqual([{ anti: {} }, { anti: {} }]);
});

it('leaves the rules alone where the result agrees with them', () => {
  expect(recordsIn(inSgf('EV[Anti Othello Fans Open]RE[1-0]'))[0].rules).toEqual({});
});

it.each([
  [inPgn('1-0', '[VARIANT "XOT"]'), 'xot'],
  [inPgn('1-0', '[Event "Oslo (XOT)"]'), 'xot'],
  [inSgf('RU[XOT]'), 'xot'],
  [inGgf('CO[XOT]'), 'xot'],
  [inPgn('1-0', '[Event "Non-XOT Open"]'), undefined],
  [inPgn('1-0', '[Event "Quixote Cup"]'), undefined],
  ['(;GM[2]SZ[6]ON[xot];B[c2])', undefined],
])('marks a given opening (%#)', (text, opening) => {
  expect(recordsIn(text).map((record) => record.opening)).toEqual([opening]);
});
