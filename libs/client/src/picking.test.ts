import { pickStateOf } from './picking';

const written = (...moves) => moves.map((move) => ({ move, picks: [move.match(/[a-z]\d/g) ?? []] }));
const outcomes = (moves, ...picked) =>
  Object.fromEntries([...pickStateOf(moves, picked).targets].map(([cell, { result }]) => [cell, result]));

describe('picking a move', () => {
  const steps = written('a1 a2', 'a1 b2', 'c3 b2');

  it('takes a piece and then its goal, another piece, or the same one to put it back', () => {
    expect(outcomes(steps)).toEqual({ a1: { picked: ['a1'] }, c3: { picked: ['c3'] } });
    expect(outcomes(steps, 'c3')).toEqual({ a1: { picked: ['a1'] }, b2: { move: 'c3 b2' }, c3: { picked: [] } });
  });

  it('holds the only piece that can move', () => {
    expect(pickStateOf(steps.slice(0, 2), []).held).toEqual(['a1']);
    expect(outcomes(steps.slice(0, 2))).toEqual({ a2: { move: 'a1 a2' }, b2: { move: 'a1 b2' } });
  });

  it('asks only where the same cells stand for several moves', () => {
    const builds = written('build a1', 'dome a1', 'dome b1');
    expect(outcomes(builds)).toEqual({ a1: { picked: ['a1'] }, b1: { move: 'dome b1' } });
    expect(pickStateOf(builds, []).choices).toEqual([]);
    expect(pickStateOf(builds, ['a1']).choices).toEqual(['build a1', 'dome a1']);

    const moves = [...steps, ...written('leap c3 b2')];
    expect(pickStateOf(moves, ['c3', 'b2']).choices).toEqual(['c3 b2', 'leap c3 b2']);
    expect(outcomes(moves, 'c3', 'b2').b2).toEqual({ picked: ['c3'] });
  });

  it('offers as buttons the moves with no cells, and one that is the start of another', () => {
    const moves = [...written('a1 a3', 'a1 a3 a5', 'c1 c3', 'swap'), { move: 'rest', picks: [] }];
    expect(pickStateOf(moves, []).buttons).toEqual(['swap', 'rest']);
    expect(pickStateOf(moves, ['a1', 'a3']).buttons).toEqual(['swap', 'rest', 'a1 a3']);
    expect(outcomes(moves, 'a1', 'a3')).toEqual({
      a1: { picked: [] },
      a3: { picked: ['a1'] },
      a5: { move: 'a1 a3 a5' },
      c1: { picked: ['c1'] },
    });
  });

  it('lets a move return to a cell that it has passed', () => {
    expect(outcomes(written('a1 a4 a1', 'a1 a4 b4', 'c1 c2 c3'), 'a1', 'a4').a1).toEqual({ move: 'a1 a4 a1' });
  });

  it('takes any way to a move, and marks the first', () => {
    const drops = [{ move: 'a', picks: [['a1'], ['a2']] }];
    expect(outcomes(drops)).toEqual({ a1: { move: 'a' }, a2: { move: 'a' } });
    expect([...pickStateOf(drops, []).targets.values()].map(({ isMarked }) => isMarked)).toEqual([true, false]);
  });

  it('plays no move of one cell while a piece is held', () => {
    const moves = [{ move: 'b6', picks: [['b6'], ['a7', 'b6']] }, ...written('f2')];
    expect(outcomes(moves, 'a7')).toEqual({ a7: { picked: [] }, b6: { move: 'b6' } });
  });
});
