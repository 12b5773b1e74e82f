import { trialsOf } from '../../../rules/test/trials';
import { builtIns, catalogue } from '../../test/given';

const under = (rule, rules = {}) =>
  trialsOf(catalogue, builtIns, { extends: 'standard', rules: { rule: { summary: 'A rule.', ...rule }, ...rules } });
const statusOf = (rule, rules) => under(rule, rules).examples().examples[0].status;
const small = { 'board-size': { rows: 4, columns: 4 } };
const counting = (value) => ({
  state: { n: { per: 'seat', initial: 0 } },
  triggers: [{ after: 'placement', do: [{ remember: 'n', value }] }],
});

describe('a trial that is kept as an example', () => {
  it('has its moves, and the board, the turn, the state and the legal moves that they lead to', () => {
    expect(under(counting('n + 1'), small).example(['b1'])).toEqual({
      moves: ['b1'],
      then: {
        turn: 'white',
        board: ['.X..', '.XX.', '.XO.', '....'],
        state: { n: { black: 1, white: 0 } },
        legalMoves: ['a1', 'c1', 'a3'],
      },
    });
  });

  it('holds until the rule changes', () => {
    const examples = [under(counting('n + 1')).example(['f5', 'f6'])];
    expect(statusOf({ ...counting('n + 1'), examples })).toBe('holds');
    expect(statusOf({ ...counting('n + 2'), examples })).toBe('fails');
  });

  it('names the squares that differ', () => {
    const examples = [under(counting('1')).example(['f5'])];
    const { findings } = under({ ...counting('1'), flipTo: 'hole', examples }).examples().examples[0];
    expect(findings.at(-1)).toMatchObject({
      path: 'rules.rule.examples.0.then.board',
      message: 'This example fails. e5 is `hole`, not `black`.',
    });
  });

  it("expects a refusal, with the rule's own message", () => {
    const bans = [{ when: 'square == f6', message: 'Not f6' }];
    expect(under({ bans }).example(['f5', 'f6', 'e6'])).toMatchObject({ moves: ['f5', 'f6'], refused: 'Not f6' });
  });

  it('expects the winner and the score of a game that has ended', () => {
    const trials = under({ score: 'myCorners' }, small);
    const moves = trials.playOn([]);
    const { winners, score } = trials.play(moves).state.result;
    expect(trials.example(moves).then).toMatchObject({ winner: winners[0] ?? 'draw', score });
  });

  it('keeps its seed only if chance played a part', () => {
    const random = { triggers: [{ after: 'start', do: [{ set: 'pick(rim, 5)', to: 'hole' }] }] };
    expect(under(random).example({ seed: 7, moves: ['f5'] }).seed).toBe(7);
    expect(under(counting('1')).example({ seed: 7, moves: ['f5'] })).not.toHaveProperty('seed');
  });

  it('keeps the position that it was played from', () => {
    const from = { black: ['a1'], white: ['b1', 'a2', 'h8'] };
    expect(under(counting('1')).example({ start: { rule: 'rule', from }, moves: ['c1'] })).toMatchObject({ from });
  });

  it('begins in mid-game if it has more moves than an example may', () => {
    const trials = under({ actions: { wait: { do: [{ next: 'opponent' }] } } });
    const { from, moves } = trials.example(['f5', ...Array(210).fill('wait')]);
    expect([from.placed, from.turn, moves.length]).toEqual([1, 'white', 200]);
  });

  it('is refused for a module that takes no examples, a broken promise, and a rule that has no room', () => {
    expect(() => under(counting('1'), small).example([], 'board-size')).toThrow(/no rule `board-size` that takes/);
    const ensures = { never: { description: 'Never.', holds: 'false' } };
    expect(() => under({ ensures }).example(['f5'])).toThrow(/breaks a contract/);
    const examples = Array(32).fill({ then: { turn: 'black' } });
    expect(() => under({ ...counting('1'), examples }).example([])).toThrow(/at most 32 examples/);
  });
});
