import { accepted, ended, invalid, position, refused, violated } from '@outflank/testing';
import { assertModule, resolve, startMatch } from '../../test/given';
import { after, labelled, ruled, ruledOn } from '../../test/ruled';
import { rule } from './rule';

const ban = (when) => ({ bans: [{ when }] });
const counter = (per, ...effects) => ({ state: { n: { per, initial: 0 } }, ...after('placement', ...effects) });
const example = (written) => ({ ...counter('seat', { remember: 'n', value: 1 }), examples: [written] });

it.each([
  [{}, '', /does nothing yet/],
  [{ ban: [] }, '.ban', /did you mean `bans`/],
  [{ actions: { wall: { onn: 'rim', do: [{ next: 'seat' }] } } }, '.actions.wall.onn', /did you mean `on`/],
  [ban(['a1']), '.bans.0.when', /in quotes if it starts with a bracket/],
  [{ bans: [{}] }, '.bans.0.when', /`when` is missing/],
  [ban(`true${' '.repeat(1000)}`), '.bans.0.when', /the most allowed is 1000 characters/],
  [ban('canPlace'), '.bans.0.when', /`canPlace` can be used only outside `allow`, `bans`/],
  [ban('at(square) == "blak"'), '.bans.0.when', /At character 15 .* did you mean `black`/],
  [ban('square == "A1"'), '.bans.0.when', /did you mean `a1`/],
  [ban('square == i9'), '.bans.0.when', /8 columns has no i9/],
  [ban('lastAction == "placement"'), '.bans.0.when', /`lastAction` is never that. Write `"place"`/],
  [{ endings: [{ when: 'action in ["pass", "placement"]', result: 'win' }] }, '.endings.0.when', /Write `"place"`/],
  [{ state: { l: { initial: [1, 2] } } }, '.state.l.initial', /a list of places on the board/],
  [{ actions: { placement: { do: [{ next: 'seat' }] } } }, '.actions.placement', /cannot be a verb/],
  [{ score: 'random(9)' }, '.score', /only in effects and triggers/],
  [{ prefer: [{}] }, '.prefer.0', /either `when` or `most`/],
  [{ actions: { pass: { do: [{ next: 'seat' }] } } }, '.actions.pass', /`pass` cannot be a verb/],
  [{ actions: { go: { to: 'rim', do: [{ next: 'seat' }] } } }, '.actions.go.to', /Give the first with `on`/],
  [after('move', { set: 'a1' }), '.triggers.0.do.0', /also needs `to`/],
  [after('move', { set: 'a1', to: 'hole', next: 'seat' }), '.triggers.0.do.0', /Give each its own item/],
  [after('start', { next: 'white' }), '.triggers.0.do.0.next', /`starting-player` says who starts/],
  [counter('game', { remember: 'm', value: 1 }), '.triggers.0.do.0.remember', /has no `m`; did you mean `n`/],
  [{ bans: [{ when: 'count(discs) < 16' }] }, '.bans.0.when', /write `size\(list\)`/],
  [counter('game', { remember: 'n', value: true }), '.triggers.0.do.0.value', /gives `bool`, but must give `int`/],
  [counter('game', { remember: 'n', value: 1, for: 'seat' }), '.triggers.0.do.0.for', /takes no `for`/],
  [counter('square', { remember: 'n', value: 1 }), '.triggers.0.do.0.remember', /Say which with `for`/],
  [{ state: { mine: { initial: 0 } } }, '.state.mine', /already has a meaning/],
  [{ let: { a1: 'true' } }, '.let.a1', /already has a meaning/],
  [{ state: { n: 0 } }, '.state.n', /such as `\{ initial: \.\.\. \}`/],
  [{ let: { in: 'true' } }, '.let.in', /CEL keeps the word/],
  [{ state: { l: { initial: ['black'] } } }, '.state.l.initial', /cannot be `\["black"\]`/],
  [{ endings: [{ when: true, result: 'draw', who: 'seat' }] }, '.endings.0.who', /Only a `win` or a `lose`/],
  [example({ moves: ['f5'] }), '.examples.0', /expects nothing/],
  [example({ then: { state: { n: 1 } } }), '.examples.0.then.state.n', /a value for each seat/],
  [example({ then: { holds: 'passes == 0' } }), '.examples', /only if the rule does/],
])('refuses a mistake where it is: case %#', (written, path, message) => {
  ruled(written).then(invalid(message, `rules.rule${path}`));
});

it('ends a message with a full stop before it lists the legal moves', () => {
  ruled({ bans: [{ when: 'square == f5', message: 'Not there' }] })
    .when('f5')
    .then(refused('move-forbidden', /^Not there\. You can play/));
});

it('parses to itself, with a bool or a number as its text', () => {
  const parsed = rule.parameters.parse({
    summary: 'A rule.',
    mayPass: true,
    score: 2,
    examples: [{ then: { black: ['E4'] } }],
  });
  expect(parsed).toEqual({ summary: 'A rule.', mayPass: 'true', score: '2', examples: [{ then: { black: ['e4'] } }] });
  expect(rule.parameters.parse(parsed)).toEqual(parsed);
});

it('keeps a value of each type, and reads it back', () => {
  const state = {
    at1: { initial: 'nowhere' },
    who: { initial: 'none' },
    word: { initial: 'calm' },
    half: { initial: 0.5 },
    trail: { initial: ['h8'] },
  };
  const values = {
    at1: 'offset(square, 0, 1)',
    who: 'at(at1) == empty ? seat : who',
    word: '"red"',
    half: 'half / 0.0',
    trail: 'trail + [square, h8, nowhere]',
  };
  ruled({ state, ...after('placement', ...Object.entries(values).map(([remember, value]) => ({ remember, value }))) })
    .when('f5', 'd6')
    .then(
      position({
        state: {
          rule: {
            game: { at1: 'e6', who: 'white', word: 'red', half: Number.MAX_SAFE_INTEGER, trail: ['h8', 'f5', 'd6'] },
          },
        },
      }),
    );
});

it("works out another seat's value from that seat's own, and stores only the squares that differ", () => {
  ruled(counter('seat', { remember: 'n', value: 5 }, { remember: 'n', value: 'n + mine', for: 'seats' }))
    .when('f5')
    .then(position({ state: { rule: { black: { n: 9 }, white: { n: 1 } } } }));
  ruled(counter('square', { remember: 'n', value: 'row(it) - 1', for: '[a1, a2, nowhere]' }))
    .when('f5')
    .then(position({ state: { rule: { game: { n: { a2: 1 } } } } }));
});

it('refuses a move that breaks a promise, whether it is a placement, an action or a pass', () => {
  const promising = (holds) =>
    ruled({
      mayPass: true,
      actions: { wait: { do: [{ next: 'seat' }] } },
      ensures: { moves: { description: 'It moves on.', holds } },
    });
  for (const [move, operation] of [
    ['f5', 'Play'],
    ['wait', 'Action'],
    ['pass', 'Pass'],
  ]) {
    promising('(next == seat) == (action == "wait")').when(move).then(accepted());
    promising('(next == seat) != (action == "wait")').when(move).then(violated('moves', operation));
  }
});

it('judges a promise before the server passes for the next seat', () => {
  const ensures = { on: { description: 'White is next.', holds: 'next == white && at(d2) == empty' } };
  ruledOn('[XO../..../XO..]', { ensures, ...after('pass', { set: 'd2', to: 'hole' }) }, { 'auto-pass': {} })
    .when('c1')
    .then(accepted());
});

it('checks the score that it gives', () => {
  const game = ruledOn('[XO..]', { score: 'mine * 2', bonus: 0.5 }).when('c1');
  game.then(ended({ score: { black: 6.5, white: 0.5 } }));
  game.tampered({ score: { black: 3, white: 0 } }, 'GameEnded').then(violated('rule-gives-score'));
});

it('keeps an endless score small enough to add up', () => {
  ruledOn('[XO..]', { bonus: 'double(mine) / double(theirs)' }, { 'empties-to-winner': {} })
    .when('c1')
    .then(ended({ score: { black: 1_000_000_004, white: 0 } }));
});

describe('the cost limit', () => {
  const costly = 'squares.exists(a, squares.exists(b, a == b))';

  it('names the costliest part', () => {
    ruled({ bans: [{ when: 'isCorner' }, { when: costly }] }).then(
      invalid(/most allowed is 2,000,000. The costliest part is `bans.1.when`/, 'rules.rule.bans.1.when'),
    );
    ruled({ endings: [{ when: costly, result: 'win' }] }).then(accepted());
  });

  it("holds for an example's expression too", () => {
    const holds = `squares.all(c, squares.all(d, ${costly}))`;
    ruled({ mayPass: true, examples: [{ then: { holds } }] }).then(
      invalid(/could take more/, 'rules.rule.examples.0.then.holds'),
    );
  });

  it('is for the board in use', () => {
    ruled({ endings: [{ when: costly, result: 'win' }] }, { 'board-size': { rows: 26, columns: 26 } }).then(
      invalid(/could take/),
    );
  });

  it('is shared by all the rules, and counts what one makes another do', () => {
    const half = { triggers: [{ after: 'move', repeat: 60, when: costly, do: [{ next: 'seat' }] }] };
    ruled(half).then(accepted());
    expect(resolve({ ...labelled('a', half), ...labelled('b', half) }).problems).toMatchObject([
      { code: 'too-costly' },
    ]);
    const asking = { endings: [{ when: 'squares.exists(s, forSeat(seat, canPlace))', result: 'win' }] };
    ruled(asking).then(accepted());
    ruled(asking, labelled('b', ban('squares.exists(s, at(s) == red)'))).then(invalid(/`endings.0.when`/));
  });
});

it.each([
  ['isCorner && size(runs(neighbours(square))) > 1', true],
  ['row == 1', false],
  ['square == a1', false],
  ['at(offset(square, 1, 0)) == seat', false],
  ['square in neighbours(lastSquare)', false],
  ['flipped[0] in rim', false],
])('finds whether %s keeps the symmetry of the board', (when, keeps) => {
  expect(startMatch({ rule: { summary: 'A rule.', ...ban(when) } }).rules.keepsSymmetry).toBe(keeps);
});

it('keeps its contract', () => {
  assertModule(rule, {});
});
