import { catalogue, pile, variantOf } from '../test/pile';
import { fold } from './game';
import { Match } from './match';
import { perft } from './perft';
import { viewGame } from './view';

const start = (rules) => Match.start(catalogue, variantOf(rules));

it('leaves an earlier match as it was', () => {
  const first = start({});
  expect([first.play('1').view.position.left, first.play('3').view.position.left, first.view.position.left]).toEqual([
    9, 7, 10,
  ]);
});

it('says at which ply a move is refused', () => {
  expect(() => start({}).play('1').play('4')).toThrow(
    expect.objectContaining({ code: 'over-three', fields: { ply: 2 } }),
  );
});

it('replays with no rules, and then lists no moves', () => {
  const match = start({ greedy: {} }).play('4');
  const events = match.steps.flatMap(({ last }) => last.events);
  const replayed = fold(null, events, { begin: pile.begin, evolve: pile.evolve });
  expect(viewGame(replayed, pile, null)).toEqual({ ...match.view, legalMoves: null });
});

it('counts a pass as a move, and an ended game as one leaf at every later depth', () => {
  // From 3: taking 3 ends it; taking 2 leaves one token, which nobody may take.
  expect(perft(start({ 'pile-size': { tokens: 3 }, ban: { take: 1 } }), 3)).toEqual([2, 2, 2]);
  expect(perft(start({ 'pile-size': { tokens: 3 } }), 3)).toEqual([3, 4, 4]);
});
