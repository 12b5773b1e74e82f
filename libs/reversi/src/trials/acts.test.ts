import { trialsOf } from '../../../rules/test/trials';
import { builtIns, catalogue } from '../../test/given';
import { houseRules } from '../../test/house-rules';

const under = (rules) => trialsOf(catalogue, builtIns, { extends: 'standard', rules });
const rulesOf = (name) => houseRules.find((each) => each.name === name).rules;
const house = (name) => under(rulesOf(name));
const board = (...rows) => ({ 'start-position': { board: rows } });

describe('what the rules did in a move', () => {
  it('is nothing in the plain game', () => {
    expect(under({}).acts(['f5'])).toEqual([]);
  });

  it('names an action, the squares that it changed and what is remembered', () => {
    expect(house('wall').acts(['wall c3'])).toEqual([
      'rule:wall gave the move wall c3',
      'rule:wall made c3 a hole',
      expect.stringMatching(/^rule:wall remembers `\w+` of Black: \w+ \(was \w+\)$/),
    ]);
  });

  it('tells a kept turn, an allowed pass and a placement that flips nothing', () => {
    expect(house('two-discs').acts(['f5', 'f6'])).toEqual(['rule:two-discs let White go again']);
    expect(house('free-pass').acts(['pass'])).toEqual(['rule:free-pass allowed the pass']);
    expect(house('gravity').acts(['a8'])).toContain('rule:gravity allowed a8, which flips nothing');
  });

  it('tells the discs that a rule kept from flipping, or let flip', () => {
    const corner = board('.OOX', 'O...', 'X...', '....');
    expect(under({ ...rulesOf('longest-line'), ...corner }).acts(['a1'])[0]).toBe(
      'rule:longest-line kept a2 from flipping',
    );
    expect(under({ torus: {}, ...board('..XO', '....', '....', 'OX..') }).acts(['a1'])).toContain('torus let d1 flip');
  });

  it('tells the moves that a rule ruled out before it', () => {
    const ban = { summary: 'Not there.', bans: [{ when: 'square in [d3, c4]' }] };
    expect(under({ rule: ban }).acts(['f5'])).toEqual(['rule ruled out d3 and c4']);
    expect(under({ rule: ban }).play().barredActs).toMatchObject([{ text: 'now rules out d3 and c4' }]);
  });

  it('counts a square as ruled out that would need no flip', () => {
    const rule = { summary: 'Corners but one.', allow: 'isCorner', bans: [{ when: 'square == h8' }] };
    expect(under({ rule }).acts(['f5'])).toEqual(['rule ruled out h8']);
  });

  it('tells whose ending put one of several seats out', () => {
    const losing = (when) => ({ summary: 'A loss.', endings: [{ when, result: 'lose' }] });
    const trials = trialsOf(catalogue, builtIns, {
      extends: 'rolit',
      rules: { 'rule:a': losing('false'), 'rule:b': losing('true') },
    });
    const { turn, legalMoves } = trials.play().state;
    expect(trials.acts(legalMoves.slice(0, 1)).join().toLowerCase()).toBe(`rule:b put ${turn} out`);
  });

  it('tells which modules made the result', () => {
    const rules = { anti: {}, ...board('.OX') };
    expect(under(rules).acts(['a1'])).toEqual(['anti took part in the result: Black 3, White 0, White wins']);
  });

  it('tells what they did as the game started', () => {
    expect(house('random-holes').play().startActs).toEqual([
      expect.objectContaining({ rule: 'rule:random-holes', text: expect.stringMatching(/^made .* holes$/) }),
    ]);
  });
});

describe('a move that cannot be played', () => {
  const bans = [
    { when: 'square == d3', message: 'Not d3.' },
    { when: 'square == c4', message: 'Not c4.' },
  ];

  it('ends the trial, and leads to the ban that bars it', () => {
    const { steps, stopped, barred } = under({ 'rule:a': { summary: 'Bans.', bans } }).play(['c4', 'c3']);
    expect(steps).toEqual([]);
    expect(stopped).toMatchObject({ move: 'c4', code: 'move-forbidden', rule: 'rule:a', path: 'rules.rule:a.bans.1' });
    expect(barred.map(({ move, path }) => `${move} ${path}`)).toEqual([
      'd3 rules.rule:a.bans.0',
      'c4 rules.rule:a.bans.1',
    ]);
  });

  it.each([
    ['forbid-when', { 'forbid-when': { expression: 'square == "d3"' } }, ['d3']],
    ['rule:wall', rulesOf('wall'), ['wall d3', 'd3']],
    ['holes', { holes: { squares: ['d3'] } }, ['d3']],
    ['flip-directions', { 'flip-directions': { directions: 'orthogonal' } }, ['f5', 'f6']],
    ['rule', { rule: { summary: 'Long lines.', flips: 'flatten(lines.filter(l, size(l) > 1 || row == 5))' } }, ['d3']],
    [null, {}, ['a1']],
  ])('names %s', (rule, rules, moves) => {
    expect(under(rules).play(moves).stopped.rule).toBe(rule);
  });

  it('may be one that breaks a promise', () => {
    const ensures = { few: { description: 'Few discs.', holds: 'placed < 2' } };
    const { steps, stopped } = under({ rule: { summary: 'Few.', ensures } }).play(['f5', 'f6']);
    expect([steps.length, stopped.code, stopped.rule]).toEqual([1, 'contract-violated', 'rule']);
  });
});

describe('playing on', () => {
  it('stops at the first move in which a rule acts', () => {
    const trials = house('corner-bonus');
    const { steps } = trials.play(trials.playOn([], ['rule:corner-bonus']));
    expect(steps.at(-1).move).toMatch(/^[ah][18]$/);
    expect(steps.map(({ acts }) => acts.length)).toEqual([...steps.slice(1).map(() => 0), 1]);
  });

  it('stops where a rule bars a move, and otherwise at the end', () => {
    const trials = under({ rule: { summary: 'No edges.', bans: [{ when: 'isEdge' }] } });
    expect(trials.play(trials.playOn([], ['rule'])).barred).not.toEqual([]);
    expect(trials.play(['f5', ...trials.playOn(['f5'])]).state.status).toBe('ended');
  });

  it('gives no moves if the rule never acts', () => {
    const rule = { summary: 'Never.', bans: [{ when: 'placed > 99' }] };
    expect(under({ rule, 'board-size': { rows: 4, columns: 4 } }).playOn([], ['rule'])).toEqual([]);
  });
});
