import { accepted, refused } from '@outflank/testing';
import { assertModule, either, offers, givenBoard, won } from '../../test/given';
import { hypnus } from './hypnus';

const uneven = givenBoard('1B . . . B', null, 'hypnus');

it("keeps the enemy's higher worker from moving", () => {
  uneven.then(offers('move e1 d1', 'move e1 d2', 'move e1 e2'));
});

it('holds it even from a step that would win', () => {
  givenBoard('2B 3 . . B', null, 'hypnus').when('move a1 b1').then(refused('worker-asleep'));
});

it('holds neither of two at one height', () => {
  givenBoard('1B . . . 1B', null, 'hypnus').when('move a1 b1').then(accepted());
});

it('holds a lone worker, whose seat therefore loses', () => {
  givenBoard('B', null, 'hypnus').then(won('white', 'no-moves'));
});

it('goes by the heights at the start of the turn', () => {
  givenBoard('B 1 2 . B', 'artemis', 'hypnus').when('move a1 b1', 'move b1 c1').then(accepted());
});

it('does not hold his own', () => {
  givenBoard('1B . . . B', 'hypnus').when('move a1 b1').then(accepted());
});

it('keeps its contract', () => {
  assertModule(hypnus, {
    'worker-asleep': either(uneven.when('move e1 d1'), uneven.when('move a1 b1')),
  });
});
