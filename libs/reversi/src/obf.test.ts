import { Position } from './board/position';
import { parseObf } from './obf';

const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;
const LINE = `${START} O; E3:+0; F4:-2;`;
const read = {
  board: Position.start(),
  toMove: 'white',
  scores: [
    { move: 'e3', score: 0 },
    { move: 'f4', score: -2 },
  ],
};

it.each([
  ['as it is usually written', LINE],
  ['in lower case', LINE.toLowerCase()],
  ['with no spaces', LINE.replaceAll(' ', '')],
  ['with tabs and no-break spaces', `\t${START}\u00a0O ;\tE3 : +0 ; F4:\u22122 `],
  ['with its rows set apart', LINE.replace(START, START.match(/.{8}/g).join(' '))],
  ['with stars and dots', LINE.replace(START, START.replaceAll('X', '*').replaceAll('-', '.'))],
  ['with a byte order mark and a comment', `\ufeff${LINE} % the start\r\n\x1a`],
])('reads a line %s', (_, text) => {
  expect(parseObf(text)).toEqual({ positions: [{ line: 1, ...read }], faults: [] });
});

it('counts blank lines and comments, under any line ends', () => {
  const { positions } = parseObf(`% two\r\n\r${START} X\n\n${START} X; PS:-4`);
  expect(positions).toMatchObject([
    { line: 3, toMove: 'black', scores: [] },
    { line: 5, scores: [{ move: 'pass', score: -4 }] },
  ]);
});

it.each([
  [`${START.slice(1)} X;`, /63 squares/],
  [`${START}- X;`, /65 squares/],
  [`${START};`, /followed by X or O/],
  [`${START} Z;`, /not `Z`/],
  [`0${START.slice(1)} X;`, /has `0`/],
  [`\u2014${START.slice(2)} X;`, /word processor/],
  [`${START} X; I9:+2;`, /`I9:\+2` is not a move/],
  [`${START} X; F5:`, /`F5:` is not a move/],
  ['X'.repeat(5000), /at most 2000/],
])('says what is wrong with bad line %#, and reads on', (bad, message) => {
  expect(parseObf(`${bad}\n${LINE}`)).toEqual({
    positions: [{ line: 2, ...read }],
    faults: [{ line: 1, message: expect.stringMatching(message) }],
  });
});
