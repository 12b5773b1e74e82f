import { askBot } from '@outflank/bots';
import { Grid } from '@outflank/coordinates';
import {
  builtInVariants,
  Catalogue,
  ENGINE,
  fold,
  Match,
  POSITION_KEYS,
  RESUMPTION,
  answersOf,
  unstoredStateOf,
} from '@outflank/rules';
import { emitted, ended, invalid, pieces, refused, resign, state, testKit } from '@outflank/testing';
import { countPieces, givenGame, placing } from '../test/games';
import { standInGameType } from './stand-in';

function played(members, ...moves) {
  const catalogue = new Catalogue([placing(members)]);
  const start = Match.start(catalogue, builtInVariants(catalogue).get('placing'));
  return moves.reduce((match, move) => match.play(move), start);
}

const THREE = { seats: ['red', 'blue', 'green'] };
const withOutcome = (more) => ({ apply: ({ move, turn }) => ({ pieces: { [move]: turn }, ...more(move, turn) }) });

describe('a turn', () => {
  const goesOnAtA1 = withOutcome((move) => ({ continues: move === 'a1' }));

  it('goes on when a move says so, and is a new one when the mover is named as next', () => {
    expect(played(goesOnAtA1, 'a1').game).toMatchObject({ turn: 'red', midTurn: true });
    expect(played(goesOnAtA1, 'a1', 'a2').game).toMatchObject({ turn: 'blue', turns: 1 });
    const again = withOutcome((_, turn) => ({ next: turn }));
    expect(played(again, 'a1', 'a2').game).toMatchObject({ turn: 'red', midTurn: false, turns: 2 });
  });

  it('counts once in `countTurns`, however many moves it has', () => {
    const { countMoves, countTurns } = testKit(placing(goesOnAtA1));
    expect(countMoves(2)).toEqual([9, 72]);
    // Eight turns of one move and eight of two. The long ones leave seven cells, and the short ones a1 and seven more.
    expect(countTurns(2)).toEqual([16, 8 * 7 + 8 * (7 + 7)]);
  });

  it('ends when it cannot go on, and `endTurn` runs only then', () => {
    const rolling = {
      moves: ({ position }) => (position.state === null ? ['roll'] : position.empties.slice(0, position.state)),
      apply: ({ move, turn, ply }) =>
        move === 'roll' ? { state: Number(ply > 0), continues: true } : { pieces: { [move]: turn } },
      endTurn: () => ({ state: null }),
    };
    givenGame(rolling)
      .when('roll')
      .then(emitted(['MovePlayed', { next: 'blue', state: 0 }], ['BoardChanged', { state: null }]));
    givenGame(rolling)
      .when('roll', 'roll')
      .then(emitted(['MovePlayed', { next: 'blue', continues: true }]));
  });

  it('ends when its seat resigns, and not when another does', () => {
    const members = { ...THREE, apply: () => ({ state: 4, continues: true }), endTurn: () => ({ state: 0 }) };
    givenGame(members)
      .when('a1', resign('red'))
      .then(emitted(['SeatEliminated', { next: 'blue' }], ['BoardChanged', { state: 0 }]));
    givenGame(members)
      .when('a1', resign('blue'))
      .then(emitted(['SeatEliminated', { next: 'red' }]));
  });

  it('may be given up where `mayPass` says so', () => {
    givenGame().when('pass').then(refused('pass-not-allowed'));
    givenGame({ mayPass: () => true })
      .when('pass')
      .then(state({ turn: 'blue' }));
  });

  it('goes past a named seat that is out', () => {
    const game = givenGame({ ...THREE, ...withOutcome(() => ({ next: 'blue' })) });
    game.when(resign('blue'), 'a1').then(state({ turn: 'green' }));
  });
});

describe('a seat with no move', () => {
  const blueIsStuck = (stuck, more = {}) =>
    givenGame({ stuck, moves: ({ position, turn }) => (turn === 'blue' ? [] : position.empties), ...more }).when('a1');

  it('passes, is skipped, loses or ends the game', () => {
    blueIsStuck('pass').then(state({ turn: 'blue', canPass: true }));
    blueIsStuck('skip').then(state({ turn: 'red' }));
    blueIsStuck('lose').then(
      ended({ winners: ['red'] }),
      emitted(['MovePlayed', { why: 'Blue has no move.' }], 'SeatEliminated', 'GameEnded'),
    );
    blueIsStuck('end', { score: countPieces }).then(ended({ reason: 'no-moves', winners: ['red'] }));
  });

  it('is out while the others play on, and takes its partner with it', () => {
    blueIsStuck('lose', THREE).then(state({ turn: 'green', result: null }));
    const four = {
      seats: ['red', 'blue', 'green', 'white'],
      teams: [
        ['red', 'green'],
        ['blue', 'white'],
      ],
    };
    blueIsStuck('lose', four).then(ended({ winners: ['red', 'green'] }));
  });

  it('ends the game when all are stuck, unless they wait', () => {
    const once = { moves: ({ ply }) => (ply === 1 ? [] : ['a1']) };
    givenGame(once)
      .when('a1')
      .then(ended({ outcome: 'draw', reason: 'no-moves' }));
    givenGame({ ...once, stuck: 'wait' })
      .when('a1', 'pass')
      .then(state({ legalMoves: ['a1'] }));
  });
});

describe('a result', () => {
  it('puts a loser out once, and draws if all lose', () => {
    const game = givenGame({ ...THREE, result: () => ({ loser: 'blue' }) });
    game.when('a1').then(emitted('MovePlayed', ['SeatEliminated', { seat: 'blue', next: 'green' }]));
    game.when('a1', 'a2').then(emitted(['MovePlayed', { next: 'red' }]));
    givenGame({ result: () => ({ loser: ['red', 'blue'] }) })
      .when('a1')
      .then(ended({ outcome: 'draw' }));
  });

  it('gives places among three', () => {
    const { game, rules } = played({ ...THREE, result: () => ({ score: { red: 1, blue: 2, green: 2 } }) }, 'a1');
    expect(unstoredStateOf(game, rules).result.places).toEqual({ blue: 1, green: 1, red: 3 });
  });
});

it('gives `mcts` its evaluation as chances to win', () => {
  const match = played({ evaluate: countPieces }, 'a1');
  expect(ENGINE.of(match.rules.gameType).winChances(match)).toEqual({
    red: expect.closeTo(0.731),
    blue: expect.closeTo(0.269),
  });
  const likesB1 = played({ evaluate: ({ position }, seat) => 3 * Number(position.at('b1') === seat) });
  expect(askBot(likesB1, { bot: 'mcts', budget: 100 }).move).toBe('b1');
});

it('shows what the game says', () => {
  const { game, rules } = played({ shows: () => [{ label: 'Die', seat: null, value: 4 }] });
  expect(unstoredStateOf(game, rules).ruleValues).toEqual([{ module: 'placing', label: 'Die', seat: null, value: 4 }]);
});

it('replays with the plugin gone, with the reason for its result', () => {
  const { game, steps } = played(
    { result: () => ({ winner: 'red', why: 'First.' }), endTurn: () => ({ levels: { b2: 2 } }) },
    'a1',
  );
  const standIn = standInGameType('placing', 1);
  const replayed = fold(null, JSON.parse(JSON.stringify(steps.flatMap(({ last }) => last.events))), standIn);
  expect(standIn.view(replayed.position)).toEqual(game.position.write());
  expect(standIn.decidedBy(replayed, null)).toBe('First.');
});

it('starts from a given position, on which its holes stay', () => {
  const holed = { setup: () => ({ grid: Grid.squares(3), pieces: { b2: 'hole', c3: 'red' } }) };
  givenGame(holed, { 'start-position': { pieces: { a1: 'blue' } } }).then(pieces({ a1: 'blue', b2: 'hole', c3: null }));
  givenGame(holed, { 'start-position': { pieces: { d1: 'blue' } } }).then(invalid(/`d1`, which is not a cell/));
});

it('finds moves that depend on more than the situation', () => {
  let calls = 0;
  const fickle = placing({ moves: ({ position }) => position.empties.slice(calls++ % 2) });
  expect(() => testKit(fickle).assertGame()).toThrow('two different lists');
});

it('tests a claim of symmetry', () => {
  testKit(placing({ symmetries: true })).assertGame({}, { games: 2 });
  const lopsided = placing({ symmetries: true, moves: ({ position }) => position.empties.slice(0, 2) });
  expect(() => testKit(lopsided).assertGame({}, { games: 2 })).toThrow('not-symmetric');
});

it('gives mirror images one key only where the game keeps that symmetry', () => {
  const members = { symmetries: ['mirrored left to right'] };
  const { rules } = played(members);
  const keys = POSITION_KEYS.of(rules.gameType);
  const [a1, c1, a3] = ['a1', 'c1', 'a3'].map((move) => played(members, move).game.position);
  expect(keys.keyOf(a1, true)).toBe(keys.keyOf(c1, true));
  expect(keys.keyOf(a1, true)).not.toBe(keys.keyOf(a3, true));
  expect(keys.keyOf(a1, false)).not.toBe(keys.keyOf(c1, false));
  for (const text of ['A1: red', JSON.stringify(a1.write())])
    expect(keys.parsePosition(text, rules.slots).position.key).toBe(a1.key);
  expect(keys.parsePosition('a1:rde', rules.slots)).toContain('It puts `rde` on a1');
  expect(keys.parseMoves('a1 b2, pass,C3')).toEqual(['a1 b2', 'pass', 'c3']);
});

it("refuses an imported fork's position that its rules cannot have", () => {
  const { game, rules } = played({}, 'a1');
  const faultIn = (fields, memory = {}) =>
    RESUMPTION.of(rules.gameType)(
      { start: { position: { ...game.position.write(), ...fields }, next: 'blue' }, memory },
      rules.slots,
      [],
    );
  expect(faultIn({})).toBeNull();
  expect(faultIn({ rows: 4 })).toContain('not those that its rules give');
  expect(faultIn({ pieces: { a1: 'green' } })).toContain('It puts `green`');
  expect(faultIn({}, { rule: { '': 1 } })).toContain('not among its rules');
});

it('names first the legal moves that begin as a refused one does', () => {
  givenGame({ moves: () => ['a1 a2 a3', 'b1 c1 c2', 'b1 b2 b3'] })
    .when('b1 b2 c3')
    .then(refused('illegal-move', /You can play b1 b2 b3, b1 c1 c2 and a1 a2 a3\./));
});

it('records only what a move changes, whatever else `apply` repeats', () => {
  const apply = ({ move, turn }) => ({
    pieces: { c3: null, [move]: turn },
    levels: { a1: 2, b1: 0 },
    state: { round: 1 },
  });
  const dataOf = (...moves) =>
    givenGame({ apply })
      .when(...moves)
      .run().events[0].data;
  const first = { ply: 1, seat: 'red', next: 'blue', move: 'a1' };
  expect(dataOf('a1')).toEqual({ ...first, pieces: { a1: 'red' }, levels: { a1: 2 }, state: { round: 1 } });
  expect(dataOf('a1', 'a2')).toEqual({ ply: 2, seat: 'blue', next: 'red', move: 'a2', pieces: { a2: 'blue' } });
});

it("explains a rule's ending in the rule's words without the plugin", () => {
  const endings = [
    { when: 'mine == 9', result: 'win', message: 'Never.' },
    { when: 'isCorner', result: 'lose', message: 'A corner loses.' },
  ];
  const variant = { name: 'ruled', extends: 'placing', rules: { rule: { summary: 'A house rule.', endings } } };
  const catalogue = new Catalogue([placing({ variants: [variant] })]);
  const { game, rules } = Match.start(catalogue, builtInVariants(catalogue).get('ruled')).play('a1');
  expect(answersOf(game, rules.gameType, rules).details.cause).toEqual({ modules: ['rule'], text: 'A corner loses.' });
  expect(answersOf(game, standInGameType('placing', 1), null).details.cause.text).toBe('A corner loses.');
});

it("keeps a cell's tint, which must be a seat's", () => {
  const tinted = (tints) => ({ setup: () => ({ grid: Grid.squares(3), tints }) });
  const { position } = played(tinted({ a1: 'blue' }), 'a1').game;
  const standIn = standInGameType('placing', 1);
  const { cells } = standIn.cellsOf(standIn.begin({ position: position.write() }));
  expect(cells.filter(({ tint }) => tint)).toMatchObject([{ name: 'a1', tint: 'blue', piece: { seat: 'red' } }]);
  expect(() => placing(tinted({ a1: 'bleu' }))).toThrow('did you mean `blue`?');
  expect(() => placing(tinted({ d4: 'red' }))).toThrow('not a cell');
});
