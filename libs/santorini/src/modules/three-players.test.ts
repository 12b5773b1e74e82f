import { accepted, after, emitted, invalid, position, refused, resign, state } from '@outflank/testing';
import { assertModule, builtIns, dealt, given, givenThree, offers, parseDiagram, toPlay, won } from '../../test/given';
import { threePlayers } from './three-players';

const three = (more = {}) => given({ 'three-players': {}, ...more });
const draft = three({ 'god-draft': { pool: ['apollo', 'atlas', 'pan', 'zeus'] } });
const offered = draft.when('offer pan', 'offer apollo', 'offer zeus');
const holding = (blue, white, orange) =>
  position({ powers: { blue: blue && { card: blue }, white: white && { card: white }, orange: { card: orange } } });

describe('the draft', () => {
  it('has Blue offer three cards, one at a time', () => {
    draft.when('offer pan').then(state({ turn: 'blue' }), offers('offer apollo', 'offer atlas', 'offer zeus'));
    draft.when('offer apollo pan zeus').then(refused('not-on-offer', /one at a time/));
    offered.then(state({ turn: 'white' }), offers('choose apollo', 'choose pan', 'choose zeus'));
  });

  it('has the others choose in turn, and Blue take the last and name who starts', () => {
    const chosen = offered.when('choose pan', 'choose zeus');
    chosen.then(state({ turn: 'blue', legalMoves: ['start blue', 'start white', 'start orange'] }));
    chosen.when('start orange').then(holding('apollo', 'pan', 'zeus'), state({ turn: 'orange' }));
    const placed = chosen.when('start orange', 'place a1', 'place a2', 'place c1', 'place c2', 'place e1', 'place e2');
    placed.then(position({ workers: { orange: ['a1', 'a2'], blue: ['c1', 'c2'], white: ['e1', 'e2'] } }));
    placed.then(toPlay('orange', 'step'));
  });

  it('goes on without a seat that resigns', () => {
    draft
      .when('offer pan', resign('blue'), 'offer zeus')
      .then(state({ turn: 'orange' }), offers('choose pan', 'choose zeus'));
    offered
      .when(resign('white'), 'choose pan', 'choose zeus')
      .then(holding('zeus', null, 'pan'), state({ turn: 'blue' }));
  });

  it('has no card that is not for three', () => {
    const { pool } = builtIns.get('santorini-three').resolved.rules['god-draft'];
    expect(pool).toHaveLength(27);
    for (const god of ['aphrodite', 'chronus', 'circe']) {
      expect(pool).not.toContain(god);
      three(dealt(god)).then(invalid(/not for three players/));
      three({ 'god-draft': { pool: ['pan', 'zeus', god] } }).then(invalid(/not for three/, 'rules.god-draft.pool.2'));
    }
    three({ 'god-draft': { pool: ['pan', 'zeus'] } }).then(invalid(/needs 3 cards/));
    given(dealt(null, null, 'pan')).then(invalid(/`orange` does not play here/));
  });
});

it('ends at the first win', () => {
  givenThree('2B 3 . O').when('move a1 b1').then(won('blue'));
});

const corner = 'x x . . . / W 1 B . O';
const cornered = givenThree(corner).when('move c1 c2', 'build b1');

it('puts out a seat that cannot take a turn, and takes its workers off', () => {
  cornered.then(
    emitted('BlockBuilt', ['SeatEliminated', { seat: 'white', reason: 'no-moves' }], 'WorkerRemoved', 'SeatWithdrawn'),
    position({ workers: { blue: ['c2'], white: [], orange: ['e1'] } }),
    toPlay('orange', 'step'),
  );
});

it('stops the card of a seat that is out', () => {
  const climbed = givenThree('B 1 . 1 O', 'athena').when('move a1 b1', 'build a1', 'move e5 e4', 'build e5');
  climbed.when('move e1 d1').then(refused('climb-barred'));
  climbed.when(resign('blue'), 'move e1 d1').then(accepted());
});

it('is won by the last seat that can take a turn', () => {
  givenThree('x x . x x / W 1 B 2 O').when('move c1 c2', 'build b1').then(won('blue', 'no-moves'));
});

it('may lose its starter before the first turn', () => {
  givenThree('x x / B 2 . O').then(toPlay('white', 'step'));
});

it('gives the mover its increment when the next seat goes out', () => {
  const timed = three({ 'start-position': parseDiagram(corner), clock: { initialSeconds: 60, incrementSeconds: 5 } });
  const { clock } = timed.when(after(2, 'move c1 c2'), 'build b1').run().state;
  expect(clock.remainingMs).toEqual({ blue: 63_000, white: 60_000, orange: 60_000 });
});

it('lets the mover finish a turn in which another resigns', () => {
  givenThree('B . O').when('move a1 b1', resign('orange'), 'build c1').then(toPlay('white', 'step'));
  givenThree('O B', 'charon').when(resign('orange')).then(toPlay('blue', 'step'));
});

it('makes enemies of both others', () => {
  givenThree('W B O', 'apollo')
    .when('move b1 c1')
    .then(position({ workers: { blue: ['c1'], white: ['a1'], orange: ['b1'] } }));
  givenThree('. . . / W 1 O / . 1B .', 'medusa').when('move b1 b2', 'build b1').then(won('blue', 'no-moves'));
});

it('lets Eros win on any one level', () => {
  givenThree('B . B . O', 'eros').when('move a1 b1').then(won('blue'));
  givenThree('B 1 B . O', 'eros').when('move a1 b1').then(toPlay('blue', 'build'));
});

it('needs the workers of all three in a start position', () => {
  three({ 'start-position': parseDiagram('B W') }).then(invalid(/Give the workers of `orange` too/));
});

it('keeps its contract', () => {
  const built = givenThree('B . . O').when('move a1 b1', 'build a1');
  assertModule(threePlayers, {
    'all-seats-begin': three().broken('three-players'),
    'turns-go-round': built.tampered({ next: 'orange' }),
  });
});
