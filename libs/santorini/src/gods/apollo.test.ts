import { emitted, refused } from '@outflank/testing';
import { assertModule, either, givenBoard, workersAt, toPlay, won } from '../../test/given';
import { apollo } from './apollo';

const swap = givenBoard('B 1W', 'apollo').when('move a1 b1');

it('steps onto an enemy, who is forced to the space that he left', () => {
  swap.then(
    emitted(
      ['WorkerMoved', { owner: 'blue', from: 'a1', to: 'b1' }],
      ['WorkerForced', { owner: 'white', from: 'b1', to: 'a1' }],
    ),
    workersAt(['b1'], ['a1']),
    toPlay('blue', 'build'),
  );
});

it('keeps to the usual height limit', () => {
  givenBoard('B 2W', 'apollo').when('move a1 b1').then(refused('too-high'));
});

it('does not swap with his own worker, or step onto a dome', () => {
  givenBoard('B B', 'apollo').when('move a1 b1').then(refused('neither-free-nor-enemy'));
  givenBoard('B x', 'apollo').when('move a1 b1').then(refused('neither-free-nor-enemy'));
});

it('gives no win to an enemy that he forces up to level 3', () => {
  givenBoard('3B 2W', 'apollo').when('move a1 b1', 'build c1').then(toPlay('white', 'step'));
});

it('wins by a swap that climbs to level 3', () => {
  givenBoard('2B 3W', 'apollo')
    .when('move a1 b1')
    .then(won('blue'), workersAt(['b1'], ['a1']));
});

it('cannot swap where he would have nowhere to build', () => {
  givenBoard('x x x / B W x . B', 'apollo').when('move a1 b1').then(refused('dead-end'));
});

it('does not give the enemy his power', () => {
  givenBoard('B W', null, 'apollo').when('move a1 b1').then(refused('space-not-free'));
});

it('keeps its contract', () => {
  assertModule(apollo, {
    'neither-free-nor-enemy': either(swap, givenBoard('B B', 'apollo').when('move a1 b1')),
    'enemy-swapped': swap.tampered({ to: 'a2' }, 'WorkerForced'),
  });
});
