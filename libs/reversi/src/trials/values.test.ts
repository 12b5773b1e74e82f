import { trialsOf, where } from '../../../rules/test/trials';
import { builtIns, catalogue } from '../../test/given';

const rule = {
  summary: 'A rule.',
  state: { marks: { per: 'square', initial: 0 }, count: { per: 'seat', initial: 0 } },
  let: { near: 'neighbours(square)' },
  triggers: [
    {
      after: 'placement',
      do: [
        { remember: 'marks', for: 'flipped', value: 'marks[it] + 1' },
        { remember: 'count', value: 'count + flips' },
      ],
    },
  ],
};
const trials = trialsOf(catalogue, builtIns, { extends: 'standard', rules: { rule } });
const whole = (path, source, moves = []) => trials.values(moves, path, source).parts[0];
const caseOf = (part, of) => part.cases.find((each) => each.of === of);
const texts = ({ cases }) => Object.fromEntries(cases.map(({ of, text }) => [of, text]));

describe("an expression's value", () => {
  it('is given for each seat, the one on turn first', () => {
    const part = whole('score', 'mine + count', ['f5']);
    expect([part.by, part.type, part.cases.map(({ of, text }) => `${of} ${text}`)]).toEqual([
      'seat',
      'int',
      ['white 1', 'black 5'],
    ]);
  });

  it('holds all its squares, though its text is shortened', () => {
    const [{ text, places }] = whole('actions.wall.on', 'emptySquares').cases;
    expect([places.length, text]).toEqual([60, expect.stringMatching(/^\[a1, b1, .*, and 44 more\]$/)]);
    expect(whole('let.x', '[[a1, b1], [b1, nowhere]]').cases[0].places).toEqual(['a1', 'b1']);
  });

  it('is given on every square, if it tests a move', () => {
    const part = whole('bans.0.when', 'isCorner || flips > 0');
    expect([part.by, part.cases.length]).toEqual(['move', 64]);
    expect(where(part)).toEqual(['a1', 'h1', 'd3', 'c4', 'f5', 'e6', 'a8', 'h8']);
  });

  it("reads the board before a ban's move, after a trigger's, and after all effects in an ending", () => {
    const at = (path, source) => caseOf(whole(path, source), 'f5').text;
    const source = '[at(square) == seat ? 1 : 0, count]';
    expect(['bans.0.when', 'triggers.0.when', 'endings.0.when'].map((path) => at(path, source))).toEqual([
      '[0, 0]',
      '[1, 0]',
      '[1, 1]',
    ]);
    expect(at('ensures.x.holds', 'next')).toBe('white');
    expect(at('flips', 'lines')).toBe('[[e5]]');
    expect(at('let.x', 'before(mine) - mine')).toBe('-2');
  });

  it('is given on every square for `it` and for state that is kept by square', () => {
    expect(where(whole('triggers.0.do.0.value', 'marks[it] + 1', ['f5']), '2')).toEqual(['e5']);
    expect(where(whole('let.x', 'marks', ['f5']), '1')).toEqual(['e5']);
  });

  it('is given for each part around the cursor', () => {
    const source = 'size(near.filter(n, a^t(n) == opponent)) > 1';
    const { parts } = trials.values([], 'bans.0.when', source);
    const written = parts.map(({ span }) => source.replace('^', '').slice(span.start, span.end));
    expect(written.slice(2)).toEqual(['near.filter(n, at(n) == opponent)', 'at(n) == opponent', 'at(n)']);
    expect(caseOf(parts[2], 'd3').places).toEqual(['d4']);
    expect([parts[3].by, parts[3].variable, where(parts[3])]).toEqual(['place', 'n', ['d4', 'e5']]);
  });

  it('keeps the viewpoint and the bound names around a part', () => {
    const last = (source) => trials.values(['f5'], 'score', source).parts.at(-1);
    expect(texts(last('1 + forSeat(opponent, mi^ne)'))).toEqual({ white: '4', black: '1' });
    expect(texts(last('cel.bind(x, mine * 2, 1 + ^x)'))).toEqual({ white: '2', black: '8' });
  });

  it("is for one move, where it depends on a loop's square too", () => {
    const ask = (move) => trials.values([], 'bans.0.when', 'corners.exists(c, c =^= square)', { move }).parts.at(-1);
    expect([ask().move, where(ask())]).toEqual(['d3', ['d3']]);
    expect(where(ask('h8'))).toEqual(['h8']);
  });

  it('is given for the modules that have a language of their own', () => {
    const of = (key, source) => trials.values([], 'expression', source, { rule: key }).parts[0];
    expect(where(of('forbid-when:x', 'mine == 2 && square == "b2"'))).toEqual(['b2']);
    expect(where(of('win-when', 'mine == 4'))).toEqual(['d3', 'c4', 'f5', 'e6']);
    expect(texts(of('score-by', 'mine * 3'))).toEqual({ black: '6', white: '6' });
  });

  it.each([
    ['mine +', /stops before it is complete/],
    ['lastSquare', /remembered only once/],
    ['squares.map(a, squares.map(b, squares.map(c, squares.map(d, 1))))', /more steps than a move may/],
    ['1 + '.repeat(300), /at most 1,000 characters/],
  ])('says why %# has none', (source, why) => {
    expect(trials.values([], 'let.x', source)).toEqual({ fault: expect.stringMatching(why), parts: [] });
  });
});
