import { askBot } from '@outflank/bots';
import { Chance } from '@outflank/rules';
import { positionOf } from '../../test/given';
import { matchAt, randomGame, randomBoard, turnsOf } from '../../test/random-games';

const other = (seat) => (seat === 'black' ? 'white' : 'black');

/** Plain minimax on the board alone, with no kernel and no pruning. Black maximises. */
function minimax(position, seat, plies, knowsEnd) {
  const moves = position.moves(seat);
  if (knowsEnd && moves.length === 0 && position.moves(other(seat)).length === 0)
    return Math.sign(position.squareScore) * 1e6;
  if (plies === 0) return position.squareScore + 8 * position.edgeScore + 20 * position.cornerScore;
  const next = moves.length === 0 ? [position] : moves.map((square) => position.play(square, seat));
  return (seat === 'black' ? Math.max : Math.min)(
    ...next.map((each) => minimax(each, other(seat), plies - 1, knowsEnd)),
  );
}

function expected(position, seat, plies) {
  const moves = position.moves(seat);
  const next = moves.length === 0 ? [position] : moves.map((square) => position.play(square, seat));
  const values = next.map((each) => (seat === 'black' ? 1 : -1) * minimax(each, other(seat), plies - 1, plies > 1) + 0);
  const evaluation = Math.max(...values);
  return { move: moves[values.indexOf(evaluation)]?.name ?? 'pass', evaluation };
}

it.each([
  ['greedy', 1, {}],
  ['lookahead', 3, {}],
  ['lookahead', 3, { 'auto-pass': {} }],
])('%s agrees with a minimax of %i plies on random positions and sizes, under %j', (bot, plies, rules) => {
  const chance = new Chance(plies);
  const odd = Array.from({ length: 150 }, () => {
    const position = randomBoard(chance, 1 + chance.below(10), 2 + chance.below(9), 1 + chance.below(12));
    return matchAt(position, chance.pick(['black', 'white']), rules);
  });
  const played = [4, 5, 7].flatMap((rows) =>
    turnsOf(randomGame({ 'board-size': { rows, columns: 6 }, ...rules }, rows)),
  );
  const matches = [...odd, ...played].filter(({ game }) => game.turn !== null);
  expect(matches.length).toBeGreaterThan(200);
  for (const match of matches)
    expect(askBot(match, { bot })).toMatchObject(expected(match.game.position.board, match.game.turn, plies));
});

describe.each(['greedy', 'lookahead'])('%s', (bot) => {
  // Black can take the corner a1 and two discs, or d3 and one.
  const position = positionOf('[.OOX../....../.XO.../....../XO..../OO...X]');
  const moveUnder = (rules) => askBot(matchAt(position, 'black', rules), { bot }).move;

  it('takes a corner, but not where the lowest score wins', () => {
    expect([moveUnder({}), moveUnder({ anti: {} })]).toEqual(['a1', expect.not.stringMatching('a1')]);
  });

  it('takes a win by a condition', () => {
    expect(moveUnder({ 'win-when': { expression: 'square == "d3"' } })).toBe('d3');
  });

  it('goes by the score where that is no disc count', () => {
    expect(moveUnder({ 'square-values': { values: { d3: 100 } } })).toBe('d3');
  });

  it('does not take a tie between two others for its own draw', () => {
    const board = positionOf('[.OX___/OOOO__/RRRR__]');
    const { evaluation } = askBot(matchAt(board, 'black', { seats: { players: 3 } }), { bot });
    expect(evaluation).toBeLessThan(0);
  });

  it('plays every seat of four', () => {
    for (const match of turnsOf(randomGame({ rolit: { players: 4 }, 'board-size': { rows: 4, columns: 5 } }, 1)))
      expect(match.choices).toContain(askBot(match, { bot }).move);
  });
});
