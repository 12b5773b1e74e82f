import { emitted, refused } from '@outflank/testing';
import { assertModule, either, givenBoard, workersAt, toPlay } from '../../test/given';
import { minotaur } from './minotaur';

const push = givenBoard('B W 3', 'minotaur').when('move a1 b1');

it('forces an enemy one space along the line, at any height, where it wins nothing', () => {
  push.then(
    emitted('WorkerMoved', ['WorkerForced', { owner: 'white', from: 'b1', to: 'c1' }]),
    workersAt(['b1'], ['c1']),
  );
  push.when('build a1').then(toPlay('white', 'step'));
});

it('pushes along a diagonal', () => {
  givenBoard('. W / B', 'minotaur')
    .when('move a1 b2')
    .then(workersAt(['b2'], ['c3']));
});

it.each([
  ['a dome', '. B W x'],
  ['a worker', '. B W W'],
])('does not push into %s', (_, diagram) => {
  givenBoard(diagram, 'minotaur').when('move b1 c1').then(refused('no-room-to-push'));
});

it('does not push off the board, or round its edge', () => {
  givenBoard('B / W', 'minotaur').when('move a2 a1').then(refused('no-room-to-push'));
  givenBoard('. . . B W / .', 'minotaur').when('move d2 e2').then(refused('no-room-to-push'));
});

it('pushes neither his own worker nor one that stands too high', () => {
  givenBoard('B B', 'minotaur').when('move a1 b1').then(refused('space-not-free'));
  givenBoard('B 2W', 'minotaur').when('move a1 b1').then(refused('too-high'));
});

it('keeps its contract', () => {
  assertModule(minotaur, {
    'no-room-to-push': either(push, givenBoard('B W x', 'minotaur').when('move a1 b1')),
    'enemy-pushed': push.tampered({ to: 'c2' }, 'WorkerForced'),
  });
});
