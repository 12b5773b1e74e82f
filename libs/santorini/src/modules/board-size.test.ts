import { emitted, invalid, position, refused, testKit } from '@outflank/testing';
import { god, santorini } from '..';
import { assertModule, dealt, given, offers, won } from '../../test/given';
import { boardSize } from './board-size';

const sized = (rows, columns, more = {}) => given({ 'board-size': { rows, columns }, ...more });
const from = (heights, blue, ...cards) =>
  sized(heights.length, heights[0].length, {
    'start-position': { heights, workers: { blue, white: ['a1'] } },
    ...dealt(...cards),
  });
const flat = (rows, columns) => Array(rows).fill('0'.repeat(columns));

it('begins flat, and names its spaces from the bottom left', () => {
  sized(4, 6).then(position({ heights: flat(4, 6) }));
  sized(4, 6)
    .when('place f4')
    .then(emitted(['WorkerPlaced', { space: 'f4' }]));
  sized(4, 6)
    .when('place a5')
    .then(refused('off-board', /runs from a1 to f4/));
});

it('keeps a dome apart from every other space of the largest board', () => {
  from(flat(9, 9), ['i1'], 'atlas')
    .when('move i1 h1', 'dome i1')
    .then(position({ domes: ['i1'] }));
});

it('does not join the end of a row to the start of the next', () => {
  from(flat(4, 4), ['d3']).then(offers('move d3 c2', 'move d3 c3', 'move d3 c4', 'move d3 d2', 'move d3 d4'));
});

it('has its own rim', () => {
  const heights = ['000000', '000033', '000020', '000000', '000000', '000000'];
  from(heights, ['e4'], null, 'hera').when('move e4 e5').then(won('blue'));
  from(heights, ['e4'], null, 'hera').when('move e4 f5').then(emitted('WorkerMoved'));
});

it('has its own opposite edges', () => {
  sized(4, 6, dealt('eros'))
    .when('place a2')
    .then(offers('place f1', 'place f2', 'place f3', 'place f4'));
});

it('refuses a first worker that would leave no room for the second', () => {
  sized(4, 4, { 'three-players': {}, ...dealt(null, null, 'eros') })
    .when('place a1', 'place a2', 'place a3', 'place a4', 'place d2')
    .then(refused('dead-end'));
});

it('refuses sizes, start positions and cards that do not fit', () => {
  sized(3, 5).then(invalid(/4/, 'rules.board-size.rows'));
  sized(5, 10).then(invalid(/9/, 'rules.board-size.columns'));
  sized(6, 6, { 'start-position': { workers: { blue: [], white: [] } } }).then(invalid(/Give heights for the whole/));
  const card = god({ id: 'acme.idler', version: 1, summary: 'Nothing.', power: {}, contract: {} });
  testKit(santorini, [card])
    .given({ 'board-size': { rows: 6, columns: 6 }, 'god-draft': { pool: ['pan', 'acme.idler'] } })
    .then(invalid(/is for the board of 5 by 5/, 'rules.god-draft.pool.1'));
});

it('keeps its contract', () => {
  assertModule(boardSize, { 'board-has-chosen-size': sized(4, 6).broken('board-size') });
});
