import { askBot } from '@outflank/bots';
import { emitted, ended, invalid, position, refused, resign, state } from '@outflank/testing';
import { assertModule, given, positionOf, startMatch } from '../../test/given';
import { teams } from './teams';

const TEAMS = { teams: {} };
const FOUR = { seats: { players: 4 } };
const on = (board, rules) => given(board, { ...TEAMS, ...rules });
const ruled = (rule) => on('[.OX./.XO.]', { rule: { summary: 'A rule.', ...rule } });
const [FIRST, SECOND] = [
  ['black', 'red'],
  ['white', 'green'],
];

it("lets a partner's disc close a line, and never turns it", () => {
  on('[.OGROX/.XO...]')
    .when('a1')
    .then(position({ board: ['XXXROX', '.XO...'] }));
  on('[.RX./.OX.]').when('a1').then(refused('no-flips'));
});

describe('the score', () => {
  // After a1, Black has 3 and Red 3, against White's 5 and no green disc.
  const played = (rules) => on('[.OXRRR/OOOOO_]', rules).when('a1');

  it("gives the win to both seats of the larger sum, though another seat's own is the highest", () => {
    played().then(ended({ winners: FIRST, score: { black: 3, white: 5, red: 3, green: 0 } }));
  });

  it('counts a komi once, and draws on equal sums', () => {
    played({ komi: { points: 1 } }).then(ended({ outcome: 'draw', winners: [] }));
    played({ komi: { points: 1.5 } }).then(ended({ winners: SECOND }));
  });

  it('adds up weights, and gives the win to the smaller sum under `anti`', () => {
    played({ 'square-values': { values: { f1: -1 } } }).then(ended({ winners: SECOND }));
    played({ anti: {} }).then(ended({ winners: SECOND }));
  });

  it('gives out no empty squares', () => {
    given({ ...TEAMS, 'empties-to-winner': {} }).then(invalid(/only between two seats/));
  });
});

it("makes a seat's sudden win its partner's too", () => {
  on('[.OX./.XO.]', { 'win-when': { expression: 'isCorner' } })
    .when('a1')
    .then(ended({ reason: 'win-condition', winners: FIRST }));
  ruled({ endings: [{ when: 'isCorner', result: 'win', who: 'green' }] })
    .when('a1')
    .then(ended({ winners: SECOND }));
});

it('puts a partner out with a seat that loses or resigns', () => {
  ruled({ endings: [{ when: 'isCorner', result: 'lose', who: 'red' }] })
    .when('a1')
    .then(
      emitted(
        'DiscPlaced',
        ['SeatEliminated', { seat: 'red', reason: 'loss-condition' }],
        ['SeatEliminated', { seat: 'black', reason: 'partner-out' }],
        ['GameEnded', { winners: SECOND }],
      ),
    );
  given(TEAMS)
    .when(resign('green'))
    .then(ended({ reason: 'resigned', winners: FIRST }));
});

it("keeps a partner out of an expression's `theirs`", () => {
  const board = '[.OX./RRGO]';
  const holds = 'theirs == 3 && theirDiscs == [b1, c2, d2] && partnerOf(seat) == red && partnerOf(empty) == none';
  on(board, { rule: { summary: 'A rule.', mayPass: holds } }).then(state({ canPass: true, legalMoves: ['a1'] }));
  on(board, { 'forbid-when': { expression: 'theirs != 3' } }).then(state({ legalMoves: ['a1'] }));
});

it("has a bot count its partner's discs as its own", () => {
  // d1 turns two green discs, and d3 one of White's, who leads.
  const board = positionOf('[______/XGG.__/______/_XO.__/______/OOOOO_/______]').toRows();
  const inside = ['______', ...board].map((row) => `_${row}`);
  const valueUnder = (rules) =>
    askBot(startMatch({ 'start-position': { board: inside }, ...rules }), { bot: 'greedy' });
  expect(valueUnder(TEAMS)).toMatchObject({ move: 'e3', evaluation: 5 - 6 });
  expect(valueUnder({ ...TEAMS, 'starting-discs': { red: ['b2', 'c2'] } })).toMatchObject({ evaluation: 7 - 6 });
});

it('brings four seats and their start, and refuses fewer', () => {
  given(TEAMS).then(position({ discs: { black: 4, white: 4, red: 4, green: 4 } }));
  given({ teams: {}, rolit: { players: 3 } }).then(invalid(/Teams need four seats/));
});

it('keeps its contract', () => {
  assertModule(teams, {
    'start-for-each-seat': given(TEAMS).broken('teams'),
    'partner-discs-stay': on('[.ORX/....]', FOUR).when('a1').broken('teams'),
    'better-sum-wins': on('[.OXRRR/OOOOO_]', FOUR).when('a1').broken('teams'),
  });
});
