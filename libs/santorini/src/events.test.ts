import { eventsOfAll } from '@outflank/rules';
import { emitted } from '@outflank/testing';
import { catalogue, given, givenBoard } from '../test/given';

const eventsOf = (scenario) => scenario.run().events.map(({ type, data }) => [type, data]);
const stage = (kind, phase, worker = null, optional = false) => ({ kind, phase, optional, worker });

it('starts with the whole position, and the seat that is to have the first turn', () => {
  const position = {
    heights: Array(5).fill('00000'),
    domes: [],
    workers: { blue: [], white: [] },
    stage: { kind: 'place' },
    powers: { blue: null, white: { card: 'bia' } },
  };
  expect(eventsOf(given({ bia: { seat: 'white' } })).at(-1)).toEqual([
    'GameStarted',
    { position, next: 'white', starter: 'blue' },
  ]);
});

it('has the command, the outcome and what follows on a lone event', () => {
  expect(eventsOf(given().when('place c3'))).toEqual([
    [
      'WorkerPlaced',
      { ply: 1, seat: 'blue', move: 'place c3', owner: 'blue', space: 'c3', next: 'blue', stage: { kind: 'place' } },
    ],
  ]);
  expect(eventsOf(givenBoard('B . 3').when('move a1 b1', 'dome c1'))).toEqual([
    [
      'DomeBuilt',
      { ply: 2, seat: 'blue', move: 'dome c1', space: 'c1', height: 3, next: 'white', stage: stage('move', 'step') },
    ],
  ]);
});

it('has the command on the first event alone, and what follows on the last alone', () => {
  expect(eventsOf(givenBoard('B 1 W . W', 'medusa').when('move a1 b1', 'build a1'))).toEqual([
    ['BlockBuilt', { ply: 2, seat: 'blue', move: 'build a1', space: 'a1', height: 1 }],
    ['WorkerRemoved', { owner: 'white', space: 'c1' }],
    ['BlockBuilt', { space: 'c1', height: 1, next: 'white', stage: stage('move', 'step') }],
  ]);
});

it("has what follows on a card's state, where that comes last", () => {
  expect(eventsOf(givenBoard('B 1', 'athena').when('move a1 b1', 'build a1')).at(-1)).toEqual([
    'ModuleStateSet',
    { module: 'athena', seat: 'blue', value: { climbed: true }, next: 'white', stage: stage('move', 'step') },
  ]);
});

it('has a pass count as a ply, and carry the stage', () => {
  expect(eventsOf(givenBoard('B', 'artemis').when('move a1 b1', 'pass'))).toEqual([
    ['TurnPassed', { ply: 2, seat: 'blue', next: 'blue', stage: stage('build', 'build', 'b1') }],
  ]);
});

it('has nobody next before GameEnded', () => {
  expect(eventsOf(givenBoard('2B 3').when('move a1 b1'))).toEqual([
    [
      'WorkerMoved',
      {
        ply: 1,
        seat: 'blue',
        move: 'move a1 b1',
        owner: 'blue',
        from: 'a1',
        to: 'b1',
        next: null,
        stage: { kind: 'end' },
      },
    ],
    ['GameEnded', { outcome: 'win', reason: 'win-condition', winners: ['blue'], score: null }],
  ]);
});

it("has a pass say who is next, even where a card's state follows it", () => {
  const workers = { blue: ['a1'], white: ['e5'] };
  given({ 'start-position': { workers }, morpheus: { seat: 'blue' } })
    .when('move a1 a2', 'pass')
    .then(emitted(['TurnPassed', { next: 'white' }], ['ModuleStateSet', { value: { saved: 1 }, next: 'white' }]));
});

it("declares the fields that it adds to the kernel's events", () => {
  const { GameStarted, TurnPassed } = eventsOfAll(catalogue.gameTypes);
  expect([GameStarted.data.shape, TurnPassed.data.shape]).toMatchObject([{ starter: {} }, { stage: {} }]);
});
