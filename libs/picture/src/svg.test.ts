import { changeBetween, pictureSvg, sceneOf, scenesOf, type Scene } from '.';
import { shortened, widthOf, wrapped } from './text';
import { element } from './xml';

const boardWith = (...cells) => ({ tiles: 'squares', rows: 1, columns: 3, rowOne: 'top', cells });
const cell = (column, more = {}) => ({ name: `${'abc'[column]}1`, row: 0, column, ...more });
const SCENE: Scene = {
  gameType: 'plugin',
  ply: 1,
  heading: 'Pebbles',
  lastMove: 'Move 1: North a1',
  standing: 'Constructor to move',
  seats: ['north', 'constructor'].map((seat) => ({ seat, name: 'Ada', score: null, notes: [] })),
  teams: [],
  board: boardWith(
    cell(0, { piece: { seat: 'north', kind: 'king' }, level: 2 }),
    cell(2, { piece: { seat: 'constructor' } }),
  ),
  played: ['a1'],
  left: [],
  barred: [],
  marks: [{ cell: 'c1', text: '3', about: 'Fuse: 3', index: 0 }],
  markLabels: ['Fuse'],
  notes: [],
};

it('writes any string as text, in an attribute too', () => {
  expect(element('a', { b: `"'<`, c: undefined, d: 1 / 3 }, '</a>&\0\ud800\uffff😀').markup).toBe(
    '<a b="&#34;&#39;&#60;" d="0.333">&#60;/a&#62;&#38;\ufffd\ufffd\ufffd😀</a>',
  );
});

it("makes no element, attribute or colour of a player's or a plugin's text", () => {
  const text = '"><b onload="x">]]>&\u0008';
  const svg = pictureSvg({
    ...SCENE,
    ...{ heading: text, lastMove: text, standing: text, notes: [text], markLabels: [text] },
    seats: [{ seat: text, name: text, score: text, notes: [text] }],
    board: boardWith(cell(0, { piece: { seat: text, kind: text, symbol: text }, tint: text })),
    marks: [{ cell: 'a1', text, about: text, index: 0 }],
  });
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
    new Set(['svg', 'title', 'desc', 'rect', 'g', 'path', 'circle', 'text']),
  );
  expect(svg).not.toMatch(/onload="|\]\]>|&(?!#\d+;)|\p{Cc}/u);
  expect(svg.match(/(?<=fill=")[^"]*/g).filter((fill) => !/^(#[\da-f]+|none|currentColor)$/.test(fill))).toEqual([]);
});

it('tells the whole position in words', () => {
  expect(/<title>(.*)<\/title><desc>(.*)<\/desc>/.exec(pictureSvg(SCENE)).slice(1)).toEqual([
    'Pebbles: Ada – Ada. Move 1: North a1',
    'Move 1: North a1. Constructor to move. North is Ada. Constructor is Ada. A board of squares, 3 wide and 1 high. North king, level 2: a1. Constructor: c1. Holes: b1. Fuse: 3: c1.',
  ]);
});

it.each([
  ['Paris Open 1985', '1985', 'Reversi · Paris Open 1985'],
  ['Paris Open 1985', '1985-08-31', 'Reversi · Paris Open 1985 · 1985-08-31'],
  [null, '1985', 'Reversi · 1985'],
])('heads a game of %s, played on %s, with its year no more than needed', (tournament, playedOn, heading) => {
  const state = { seats: {}, overrides: {}, position: null, turn: null, source: { tournament, playedOn } } as never;
  expect(sceneOf({ title: 'Reversi', state, board: null, moves: [], before: null }).heading).toBe(heading);
});

it('gives seats with any names their own colours and emblems', () => {
  const pieces = [...pictureSvg(SCENE, { hasCaption: false }).matchAll(/<circle r="4" fill="(.+?)".+? d="(.+?)"/g)];
  expect(pieces.map(([, fill]) => fill)).toEqual(['#f2811d', '#2b6fd6']);
  expect(pieces[0][2]).not.toBe(pieces[1][2]);
});

it('wraps text without losing any, and shortens it between whole letters', () => {
  const lines = wrapped(`Club night ${'高'.repeat(12)}`, 10, 70);
  expect(lines.join('').replaceAll(' ', '')).toBe(`Clubnight${'高'.repeat(12)}`);
  expect(Math.max(...lines.map((line) => widthOf(line, 10)))).toBeLessThanOrEqual(70);
  expect([shortened('Ada', 10, 40), shortened('👍🏽'.repeat(9), 10, 40)]).toEqual(['Ada', '👍🏽👍🏽…']);
});

it('gives back the same scenes from their changes, as a board starts, changes and loses a cell', () => {
  const boards = [null, boardWith(cell(0), cell(1)), boardWith(cell(0), cell(1, { level: 1 })), boardWith(cell(1))];
  const scenes = boards.map((board, ply) => ({ ...SCENE, ply, board }));
  const changes = scenes.map((scene, index) => changeBetween(scenes[index - 1], scene));
  expect(changes[2]).toEqual({ ply: 2, cells: [cell(1, { level: 1 })] });
  expect(scenesOf(JSON.parse(JSON.stringify(changes)))).toEqual(scenes);
});
