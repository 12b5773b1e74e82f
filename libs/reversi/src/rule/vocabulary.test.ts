import { beginReading, selfOf } from '@outflank/rules';
import { positionOf, startMatch } from '../../test/given';
import { turnOf } from '../shape';
import { contextOf, NEEDS, plyContext } from './context';
import { vocabulary } from './vocabulary';

const BOARD = positionOf('[XXO.X/.XO.O/_OX../..O.X]').toRows();

function read(source, type = 'bool') {
  const { reader } = beginReading(vocabulary, {}, selfOf('rule'));
  const expression = reader.read(source, [], Object.keys(NEEDS), type);
  expect(reader.faults).toEqual([]);
  return expression;
}

const turnIn = ({ game, rules }, seat) => turnOf({ ...game, slots: rules.slots }, seat);
const started = (rules) => startMatch({ 'start-position': { board: BOARD }, ...rules });

it.each([
  'seat == black && opponent == white && seats == [black, white] && rows == 4 && columns == 5 && placed == 0',
  'mine == 6 && theirs == 5 && empties == 8 && myCorners == 3 && myEdges == 4 && count(hole) == 1 && count(none) == 0',
  'size(squares) == 20 && corners == [a1, e1, a4, e4] && size(rim) == 14 && centre == [c2, c3]',
  'myDiscs == [a1, b1, e1, b2, c3, e4] && theirDiscs == squaresOf(white) && size(emptySquares) == 8',
  'size(discs) == 11 && allRows[1] == [a2, b2, c2, d2, e2] && allColumns[4] == [e1, e2, e3, e4] && size(allColumns) == 5',
  'at(a1) == black && at(a3) == hole && at(a2) == empty && at(f1) == none && at(a5) == none && at(nowhere) == none',
  'row(c2) == 2 && column(c2) == 3 && row(nowhere) == 0 && squareAt(2, 3) == c2 && squareAt(5, 1) == nowhere',
  'offset(c2, 2, -1) == b4 && offset(c2, 0, 0) == c2 && offset(c2, -2, 0) == nowhere && offset(nowhere, 1, 1) == nowhere',
  'neighbours(a1) == [b1, a2, b2] && sides(b2) == [b1, a2, c2, b3] && neighbours(nowhere) == [] && sides(z9) == []',
  'ray(b2, 1, 1) == [c3, d4] && ray(b2, 0, 9) == [c2, d2, e2] && ray(b2, 0, 0) == [] && size(flatten(rays(a1))) == 10',
  'between(a1, d4) == [b2, c3] && between(d1, a1) == [c1, b1] && between(a1, b3) == [] && between(a1, a1) == []',
  'distance(a1, c4) == 3 && distance(a1, nowhere) == 0',
  'runs(myDiscs) == [[a1, b2, c3], [b1, b2], [a1, b1]] && runs([nowhere, a1, a1]) == []',
  'groups(myDiscs) == [[a1, b1, b2], [e1], [c3], [e4]] && clusters(myDiscs).map(c, size(c)) == [4, 1, 1]',
  'linesAt(d2) == [[c2]] && flipsAt(d1) == [c1] && flipsAt(c3) == [] && flipsAt(nowhere) == [] && linesAt(nowhere) == []',
  'outflanking == [d1, d2, d3, e3, b4] && placements == outflanking && canPlace',
  'forSeat(white, mine) == 5 && forSeat(red, mine) == 0 && afterPlacing(d1, mine * 10 + placed) == 81 && !afterPlacing(nowhere, true)',
  'lastSquare == nowhere && lastFlipped == [] && lastAction == "start" && passes + turns + turnMoves == 0',
])('reads the board: %s', (source) => {
  const context = contextOf(turnIn(started(), 'black'));
  for (const part of source.split(' && ')) expect([part, read(part).evaluate(context)]).toEqual([part, true]);
});

it.each([
  'size(neighbours(a1)) == 8 && offset(a1, -1, -1) == e4 && ray(d1, 0, 1) == [e1, a1, b1, c1]',
  'runs([a1, b1, e1]) == [[b1, a1, e1]] || runs([a1, b1, e1]) == [[e1, a1, b1]]',
  'runs([a1, a2, a3, a4]).map(run, size(run)) == [4] && size(groups([a1, e1])) == 1',
])('wraps where the lines do: %s', (source) => {
  expect(read(source).evaluate(contextOf(turnIn(started({ torus: {} }), 'black')))).toBe(true);
});

it('reads the ply, what it changed and what was before it', () => {
  const uses = 'size(lastFlipped) + passes + turns + turnMoves < 0 && lastSquare == a1 && lastAction == ""';
  const before = started({ rule: { summary: 'Reads.', bans: [{ when: uses }] } });
  const turn = turnIn(before.play('d1'), 'black');
  const [square, flip] = ['d1', 'c1'].map((name) => vocabulary.types[0].read(name));
  const context = plyContext(turn, {
    action: 'place',
    before: turnIn(before, 'black'),
    squares: [square],
    flips: [flip],
  });
  const source =
    'action == "place" && square == d1 && row == 1 && column == 4 && isEdge && !isCorner && target == nowhere && ' +
    'flipped == [c1] && flips == 1 && changed == [c1, d1] && before(at(c1)) == white && forSeat(white, before(mine)) == 5 && ' +
    'lastSquare == d1 && lastFlipped == [c1] && lastAction == "place" && turns == 1 && before(lastSquare) == nowhere';
  for (const part of source.split(' && ')) expect([part, read(part).evaluate(context)]).toEqual([part, true]);
});

it.each([
  'size(squares) == 19 && corners == [c1, e1, a3, e3, a5, c5] && size(rim) == 12 && centre == [c3]',
  'at(a1) == none && count(hole) == 1 && squaresOf(hole) == [d1] && squareAt(1, 1) == nowhere && empties == 12',
  'neighbours(c3) == [c2, d2, b3, d3, b4, c4] && sides(c3) == neighbours(c3) && neighbours(c1) == [d1, b2, c2]',
  'allRows[0] == [c1, d1, e1] && allColumns[0] == [a3, a4, a5] && neighbours(a1) == []',
  'size(rays(c3)) == 6 && ray(c3, -1, 1) == [d2, e1] && ray(c3, 1, 1) == [] && between(b2, d4) == []',
  'offset(e3, 2, -2) == c5 && offset(c1, 2, -2) == a3 && offset(b2, 2, 2) == d4 && offset(c1, 0, -1) == nowhere',
  'distance(b2, d4) == 4 && distance(a5, e1) == 4 && distance(c3, d2) == 1',
  'runs([b2, c3, d2]) == [[d2, c3]] && groups([b2, c3, d2]) == [[b2], [c3, d2]] && clusters([b2, c3]) == [[b2], [c3]]',
])('reads a hexagon: %s', (source) => {
  const context = contextOf(turnIn(startMatch({ hexagon: { side: 3 }, holes: { squares: ['d1'] } }), 'black'));
  for (const part of source.split(' && ')) expect([part, read(part).evaluate(context)]).toEqual([part, true]);
});
