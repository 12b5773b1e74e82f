import { answersOf, Match } from '@outflank/rules';
import {
  accepted,
  after as waiting,
  emitted,
  ended,
  invalid,
  position,
  refused,
  resign,
  state,
} from '@outflank/testing';
import { catalogue, resolve } from '../test/given';
import { after, labelled, ruled, ruledOn } from '../test/ruled';

const again = after('placement', { when: 'turnMoves == 1', next: 'seat' });
const ending = (result, more) => ({ when: true, result, ...more });
const THREE = { rolit: { players: 3 } };

describe('what may be done', () => {
  const jump = { actions: { jump: { on: '[e4]', to: '[a1, b1, a1, nowhere]', do: [{ set: 'target', to: 'seat' }] } } };

  it('lists each choice of an action once, after the placements, and reads it in any case and spacing', () => {
    ruled(jump).then(state({ legalMoves: ['d3', 'c4', 'f5', 'e6', 'jump e4 a1', 'jump e4 b1'] }));
    ruled(jump)
      .when(' JUMP  E4 1b')
      .then(
        emitted(
          ['ActionTaken', { move: 'jump e4 b1', module: 'rule', next: 'white' }],
          ['SquaresChanged', { changes: [{ square: 'b1', to: 'X' }] }],
        ),
      );
  });

  it("refuses other squares with the rule's words, and an unknown verb as unreadable", () => {
    for (const move of ['jump', 'jump e4', 'jump e4 c1'])
      ruled(jump)
        .when(move)
        .then(refused('action-not-allowed', /^A rule. You can play jump e4 a1/));
    ruled(jump)
      .when('leap e4 a1')
      .then(refused('unreadable-move', /or an action \(jump\)/));
  });

  it('counts an action as a move, which a seat must make and which keeps the game going', () => {
    const once = { actions: { drop: { on: 'emptySquares', do: [{ set: 'square', to: 'seat' }] } } };
    ruledOn('[X.O]', once).then(state({ legalMoves: ['drop b1'], canPass: false }));
    ruledOn('[X.O]', once)
      .when('drop b1')
      .then(ended({ reason: 'no-moves', winners: ['black'] }));
  });

  it('applies preferences in turn, to what the bans leave', () => {
    const game = ruled({
      bans: [{ when: 'square == e6' }],
      prefer: [{ when: 'row > 3' }, { most: 'row', message: 'Lower.' }],
    });
    game.then(state({ legalMoves: ['f5'] }));
    game.when('c4').then(refused('move-not-preferred', /^Lower. You can play f5\./));
    game.when('e6').then(refused('move-forbidden'));
  });

  it('names both rules that have one verb', () => {
    ruled(jump, labelled('other', jump)).then(
      invalid(/`rule` and `rule:other` do not go together. Both have an action with the verb `jump`/),
    );
  });
});

describe('what a placement does', () => {
  it('flips only the discs that every rule names, and is illegal if that is none', () => {
    const game = ruledOn(
      '[XOOO./XO...]',
      { flips: 'lines.map(l, l[0]) + [d1, c1]' },
      labelled('b', { flips: '[d1, b1]' }),
    );
    game.then(state({ legalMoves: ['e1'] }));
    game.when('e1').then(position({ board: ['XOOXX', 'XO...'] }));
    game.when('c2').then(refused('no-flips'));
  });

  it("works out what a flipped disc becomes on the board before the move, and keeps the placement's own clauses", () => {
    ruledOn('[XOR./XO..]', { flipTo: 'at(it) == red ? hole : white' }, { torus: {} })
      .when('d1')
      .then(position({ board: ['XO_X', 'XO..'] }));
  });
});

describe('what follows', () => {
  const log = (moment) => ({
    after: moment,
    do: [
      {
        remember: 'n',
        value: `n * 10 + ${['start', 'placement', 'action', 'pass', 'move', 'turn'].indexOf(moment) + 1}`,
      },
    ],
  });
  const logging = {
    state: { n: { initial: 0 } },
    mayPass: true,
    actions: { wait: { do: [{ next: 'seat' }] } },
    triggers: ['turn', 'move', 'pass', 'action', 'placement', 'start'].map(log),
  };

  it.each([
    ['f5', 1526],
    ['wait', 153],
    ['pass', 146],
  ])("runs the triggers of %s in their order, then those of the turn's end, and stores the outcome once", (move, n) => {
    ruled(logging)
      .when(move)
      .then(position({ state: { rule: { game: { n } } } }), (result) => expect(result.events).toHaveLength(2));
  });

  it('lets an effect see the ones before it, and a rule those with earlier keys', () => {
    const first = after('placement', { set: 'a1', to: 'white' }, { set: 'b1', to: 'at(a1)' });
    ruled(first, labelled('later', after('placement', { set: 'c1', to: 'at(b1)' })))
      .when('f5')
      .then(
        emitted(
          'DiscPlaced',
          ['SquaresChanged', { module: 'rule' }],
          ['SquaresChanged', { module: 'rule:later', changes: [{ square: 'c1', to: 'O' }] }],
        ),
      );
  });

  it.each([
    [2, 'XXX___..'],
    [99, 'XXX_____'],
  ])('repeats for at most %s rounds, each from the squares that the last changed', (repeat, row) => {
    const spread = { set: 'flatten(wave.map(s, neighbours(s))).filter(s, at(s) == empty) + [d1]', to: 'hole' };
    ruledOn('[XO......]', { triggers: [{ after: 'placement', repeat: repeat + 1, do: [spread] }] })
      .when('c1')
      .then(position({ board: [row] }));
  });

  it('stores the seed of a start that draws, and gives another board for another seed', () => {
    const game = ruled(after('start', { set: 'pick(rim, 3)', to: 'hole' }));
    const boards = [1, 2, 1].map((seed) => game.seeded(seed).run().state.position.board.join());
    expect([boards[0] === boards[1], boards[0] === boards[2]]).toEqual([false, true]);
    expect(game.run().events[1].data.seed).toEqual(expect.any(Number));
  });

  it('remembers only the history that a rule reads', () => {
    ruled({ bans: [{ when: 'passes > 9 && square == lastSquare' }] })
      .when('f5')
      .then(emitted('DiscPlaced', ['ModuleStateSet', { module: 'reversi', value: { lastSquare: 'f5', passes: 0 } }]));
  });

  it("runs a pass's rules when the server passes", () => {
    ruledOn('[XO../..../XO..]', after('pass', { set: 'd2', to: 'hole' }), { 'auto-pass': {} })
      .when('c1')
      .then(emitted('DiscPlaced', ['TurnPassed', { seat: 'white', next: 'black' }], 'SquaresChanged'));
  });
});

describe('who is next', () => {
  it('records the rule that kept the turn, and gives one increment for the whole turn', () => {
    const game = ruled(again, { clock: { initialSeconds: 60, incrementSeconds: 5 }, 'place-anywhere': {} });
    const remaining = (black) => (result) => expect(result.state.clock.remainingMs.black).toBe(black);
    game
      .when(waiting(1, 'f5'))
      .then(emitted(['DiscPlaced', { next: 'black', nextBy: 'rule' }], 'ModuleStateSet'), remaining(59_000));
    game.when(waiting(1, 'f5'), waiting(1, 'a1')).then(state({ turn: 'white', ply: 2 }), remaining(63_000));
  });

  it('takes the seat that was named last, and ignores what is no seat', () => {
    const naming = (next) => after('placement', { next });
    ruled(naming('black'), { ...labelled('b', naming('red')), ...labelled('c', naming('green')), ...THREE })
      .when('f5')
      .then(state({ turn: 'red' }));
  });

  it('lets a seat resign in the middle of its turn', () => {
    ruled(again, THREE)
      .when('f5', resign('black'))
      .then(state({ turn: 'white' }));
  });
});

describe('endings', () => {
  it.each([
    [
      [ending('score'), ending('draw'), ending('lose'), ending('win', { who: 'white' }), ending('win')],
      'win-condition',
      ['black'],
      4,
    ],
    [[ending('lose', { who: 'white' }), ending('win', { who: 'white' })], 'win-condition', ['white'], 1],
    [[ending('score'), ending('draw'), ending('lose')], 'loss-condition', ['white'], 2],
    [[ending('lose'), ending('lose', { who: 'white' })], 'loss-condition', [], 0],
    [[ending('score'), ending('draw'), ending('win', { who: 'empty' })], 'draw-condition', [], 1],
  ])('ranks them: case %#', (endings, reason, winners, index) => {
    ruled({ endings }, { komi: { points: 9 } })
      .when('f5')
      .then(ended({ reason, winners, score: { black: 4, white: 1 }, module: 'rule', part: `endings.${index}` }));
  });

  it('scores an end by `score` as if play had run out', () => {
    ruled({ endings: [ending('score')] }, { komi: { points: 70 }, 'empties-to-winner': {} })
      .when('f5')
      .then(ended({ reason: 'end-condition', winners: ['white'], score: { black: 63, white: 71 } }));
  });

  it('puts a seat out of a game of three, and lets the others play on', () => {
    const game = ruled({ endings: [ending('lose', { who: 'opponent', message: 'Too slow.' })] }, THREE).when('f5');
    game.then(
      emitted(
        ['DiscPlaced', { next: 'red' }],
        [
          'SeatEliminated',
          { seat: 'white', reason: 'loss-condition', module: 'rule', message: 'Too slow.', next: 'red' },
        ],
      ),
    );
  });

  it("tells the players an ending's message", () => {
    const rule = {
      summary: 'A rule.',
      endings: [{ when: false, result: 'win' }, ending('draw', { message: 'Peace.' })],
    };
    const { game, rules } = Match.start(catalogue, resolve({ rule }).value).play('f5');
    expect(answersOf(game, rules.gameType, rules).details.cause).toEqual({ modules: ['rule'], text: 'Peace.' });
  });

  it('ends by score a game that could go on for ever', () => {
    const passes = (count) => ruled({ mayPass: true }).when('f5', ...Array(count).fill('pass'));
    passes(998).then(accepted(), state({ status: 'playing' }));
    passes(999).then(ended({ reason: 'ply-limit', winners: ['black'] }));
  });
});
