import { emitted, ended, invalid, play, position, refused, resign, state } from '@outflank/testing';
import { dealt, given, holdsCards, offers, givenBoard, workersAt, toPlay, won } from '../test/given';

const placed = given().when('place a1', 'place e1', 'place a5', 'place e5');

/** Blue's turns, each followed by White pacing along the top of the board. */
function blueTurns(...turns) {
  const pacing = [
    ['move a5 b5', 'build c5'],
    ['move b5 a5', 'build a4'],
    ['move e5 d5', 'build d4'],
    ['move d5 e5', 'build e4'],
  ];
  return turns.flatMap((turn, index) => [...turn.split(', '), ...pacing[index % pacing.length]]);
}

describe('placing', () => {
  it('starts on an empty board, with every space open to Blue', () => {
    const empty = { heights: Array(5).fill('00000'), domes: [], stage: { kind: 'place' } };
    given().then(state({ turn: 'blue', ply: 0 }), position(empty), workersAt([], []), holdsCards(null));
    expect(given().run().state.legalMoves).toHaveLength(25);
  });

  it('has each seat place both its workers, and then Blue step', () => {
    given()
      .when('place a1')
      .then(state({ turn: 'blue' }));
    given()
      .when('place a1', 'place e1')
      .then(state({ turn: 'white' }));
    placed.then(workersAt(['a1', 'e1'], ['a5', 'e5']), toPlay('blue', 'step'));
  });
});

describe('a turn', () => {
  it('steps to a free neighbour at most one level up, or any number down', () => {
    givenBoard('3 2 1 / W 1B x / . 1x 1').then(offers('move b2 b3', 'move b2 c3', 'move b2 a1', 'move b2 c1'));
    givenBoard('3B').when('move a1 b1').then(toPlay('blue', 'build'));
  });

  it('does not wrap round the edge of the board', () => {
    givenBoard('. . . . B / .').when('move e2 a1').then(refused('not-a-neighbour'));
  });

  it('then builds beside the same worker, at any height: a block, or on level 3 a dome', () => {
    givenBoard('2 x W / B . 3 . B')
      .when('move a1 b1')
      .then(offers('build a1', 'build a2', 'dome c1'));
  });

  it('stays with the mover until the build', () => {
    const stepped = placed.when('move a1 b2');
    stepped.when(play('move a5 a4', { by: 'white' })).then(refused('not-your-turn'));
    stepped.when('build b1').then(position({ heights: [...Array(4).fill('00000'), '01000'] }), toPlay('white', 'step'));
  });
});

describe('the end', () => {
  it('comes at once with a step up onto level 3', () => {
    const stairs = blueTurns(
      'move a1 a2, build b1',
      'move a2 a1, build b2',
      'move a1 b1, build b2',
      'move e1 d1, build c1',
      'move d1 d2, build c1',
      'move b1 b2, build c1',
    );
    const climbed = placed.when(...stairs, 'move b2 c1');
    climbed.then(won('blue'), position({ stage: { kind: 'end' } }), workersAt(['c1', 'd2'], ['a5', 'e5']), offers());
    climbed.when('build b2').then(refused('game-over'));
  });

  it('does not come with a step from level 3 to level 3', () => {
    givenBoard('3B 3').when('move a1 b1').then(toPlay('blue', 'build'));
  });

  it('comes for a seat that cannot step, whose workers stay', () => {
    given()
      .when('place b2', 'place c3', 'place a1', 'place b1')
      .when('move c3 c2', 'build c1', 'move a1 a2', 'build a3', 'move c2 d2', 'build c1', 'move a2 a1', 'build a2')
      .when('move d2 c2', 'build d2', 'move a1 a2', 'build a3', 'move c2 d2', 'build e2', 'move a2 a1', 'build a2')
      .when('move d2 c2', 'build d3')
      .then(won('blue', 'no-moves'), workersAt(['b2', 'c2'], ['a1', 'b1']));
  });

  it('comes for a seat that could step but not then build', () => {
    givenBoard('x x x / B W x', 'apollo').then(won('white', 'no-moves'));
  });

  it.each([
    ['the draft', given({ 'god-draft': { pool: ['apollo', 'pan'] } })],
    ['the placing', given().when('place c3')],
    ['a turn', placed.when('move a1 b2')],
  ])('comes when either seat resigns in the middle of %s', (_, game) => {
    game.when(resign('blue')).then(won('white', 'resigned'), position({ stage: { kind: 'end' } }));
    game.when(resign('white')).then(ended({ winners: ['blue'] }), emitted('SeatEliminated', 'GameEnded'));
  });
});

describe('dealing', () => {
  it('gives a seat one card at most', () => {
    given({ ...dealt('apollo'), ...dealt('pan') }).then(invalid(/`apollo` and `pan` do not go together/));
  });

  it('needs a seat', () => {
    given({ apollo: {} }).then(invalid(/./, 'rules.apollo.seat'));
    given({ apollo: { seat: null } }).then(invalid(/./, 'rules.apollo.seat'));
  });
});
