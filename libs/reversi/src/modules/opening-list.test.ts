import { invalid, position, refused, state } from '@outflank/testing';
import { assertModule, given, startMatch } from '../../test/given';
import { openingList } from './opening-list';

const listing = (lines, rules) => given({ 'opening-list': { lines }, ...rules });

it('starts after the line, at ply 0, with the next player on turn', () => {
  const { board } = startMatch().play('f5').play('d6').play('c3').view.position;
  listing(['F5 D6, c3']).then(position({ board }), state({ ply: 0, turn: 'white' }));
  listing(['f5d6c3'], { 'starting-player': { seat: 'black' } }).then(position({ board }), state({ turn: 'black' }));
});

it('draws each of the lines', () => {
  const rules = { 'opening-list': { lines: ['f5', 'e6', 'c4'] } };
  expect(
    new Set(Array.from({ length: 20 }, (_, seed) => startMatch(rules, seed).view.position.board.join())).size,
  ).toBe(3);
});

it('passes within a line for a player who has no move', () => {
  listing(['e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8b4']).then(state({ turn: 'black' }));
});

it('points at a line that cannot be read or played', () => {
  listing(['f5', 'f5-d6']).then(invalid(/`f5-d6` is not a list of moves/, 'rules.opening-list.lines.1'));
  listing(['f5', 'f5a1']).then(invalid(/In line 2, `f5a1`, a1 is not a legal move/, 'rules.opening-list.lines.1'));
  listing(['f5'], { holes: { squares: ['f5'] } }).then(invalid(/`opening-list` and `holes`/));
});

it("judges the lines anew where a game's own rules change the board", () => {
  const under = (overrides) => listing(['f5']).created({ overrides }, ['clock', 'board-size']);
  under({ clock: { initialSeconds: 5 } }).then(state({ status: 'waiting' }));
  under({ 'board-size': { rows: 4, columns: 4 } }).then(refused('invalid-variant', /f5 is not a legal move/));
});

it('keeps its contract', () => {
  assertModule(openingList, { 'listed-opening': listing(['f5d6']).broken('opening-list') });
});
