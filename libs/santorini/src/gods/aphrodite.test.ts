import { accepted, refused } from '@outflank/testing';
import { assertModule, either, offers, givenBoard, workersAt } from '../../test/given';
import { aphrodite } from './aphrodite';

const held = givenBoard('W B', null, 'aphrodite');

it('holds an enemy that starts beside her to the spaces beside her', () => {
  held.then(offers('move b1 a2', 'move b1 b2'));
});

it('holds it even from a step that would win', () => {
  givenBoard('W 2B 3', null, 'aphrodite').when('move b1 c1').then(refused('must-stay-beside'));
});

it('lets it end beside her other worker', () => {
  givenBoard('W B . W', null, 'aphrodite').when('move b1 c1').then(accepted());
});

it('does not hold a worker that starts elsewhere', () => {
  givenBoard('W B . . B', null, 'aphrodite').when('move e1 e2').then(accepted());
});

it('lets a worker with further steps leave, if it then comes back', () => {
  givenBoard('W B', 'artemis', 'aphrodite').when('move b1 c2').then(offers('move c2 b2'));
});

it('is judged before her worker is removed', () => {
  givenBoard('W B . W', 'bia', 'aphrodite')
    .when('move b1 c1')
    .then(workersAt(['c1'], ['a1']));
  givenBoard('. 1 / W B . . W', 'medusa', 'aphrodite')
    .when('move b1 b2', 'build c3')
    .then(workersAt(['b2'], ['e1']));
});

it('is not named in the refusal of a dead end that she does not cause', () => {
  givenBoard('x x x / B W x . B', 'apollo', 'aphrodite').when('move a1 b1').then(refused('dead-end'));
});

it('keeps its contract', () => {
  assertModule(aphrodite, {
    'must-stay-beside': either(held.when('move b1 b2'), held.when('move b1 c1')),
  });
});
