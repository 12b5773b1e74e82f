import { moveWithCards, pickStateOf } from './pick-state';

const outcomes = (moves, ...picked) =>
  Object.fromEntries([...pickStateOf(moves, picked).targets].map(([square, { result }]) => [square, result]));

describe('picking a Santorini move', () => {
  const steps = ['move a1 a2', 'move a1 b2', 'move c3 b2'];

  it('takes a worker and then its goal, another worker, or the same one to put it back', () => {
    expect(outcomes(steps)).toEqual({ a1: { picked: ['a1'] }, c3: { picked: ['c3'] } });
    expect(outcomes(steps, 'c3')).toEqual({ a1: { picked: ['a1'] }, b2: { move: 'move c3 b2' }, c3: { picked: [] } });
  });

  it('holds the only worker that can act', () => {
    expect(pickStateOf(steps.slice(0, 2), []).held).toBe('a1');
    expect(outcomes(steps.slice(0, 2))).toEqual({ a2: { move: 'move a1 a2' }, b2: { move: 'move a1 b2' } });
  });

  it('asks only where a square stands for several moves', () => {
    const builds = ['build a1', 'dome a1', 'dome b1'];
    expect(outcomes(builds)).toEqual({ a1: { picked: ['a1'] }, b1: { move: 'dome b1' } });
    expect(pickStateOf(builds, []).choices).toEqual([]);
    expect(pickStateOf(builds, ['a1']).choices).toEqual(['build a1', 'dome a1']);
  });

  it('asks where a pair of squares does, and goes back one square at a time', () => {
    const moves = [...steps, 'leap c3 b2'];
    expect(pickStateOf(moves, ['c3', 'b2']).choices).toEqual(['move c3 b2', 'leap c3 b2']);
    expect(outcomes(moves, 'c3', 'b2').b2).toEqual({ picked: ['c3'] });
  });

  it('offers as buttons what the squares cannot express', () => {
    const moves = [...steps, 'start blue', 'spin c3 c3', 'throw a1 z9', 'rest a1'];
    expect(pickStateOf(moves, []).others).toEqual(['start blue', 'spin c3 c3', 'throw a1 z9']);
    expect(pickStateOf(moves, ['a1']).others).toContain('rest a1');
  });

  it('finds the move for cards in either order, even one named like a square', () => {
    const offers = ['offer a1 pan', 'offer apollo pan'];
    expect(moveWithCards(offers, ['pan', 'a1'])).toBe('offer a1 pan');
    expect(moveWithCards(offers, ['pan'])).toBeUndefined();
    expect(outcomes(['choose a1'])).toEqual({});
  });
});
