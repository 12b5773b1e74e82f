import { emitted, refused } from '@outflank/testing';
import { assertModule, either, givenBoard, workersAt, toPlay } from '../../test/given';
import { zeus } from './zeus';

const steppedAt = (level) => givenBoard(`${level}B ${level} B`, 'zeus').when('move a1 b1');

it('may build a block under the worker that moved', () => {
  steppedAt(0)
    .when('build b1')
    .then(emitted(['BlockBuilt', { space: 'b1', height: 1 }]), workersAt(['b1', 'c1']));
});

it('does not win by rising to level 3 that way', () => {
  steppedAt(2).when('build b1').then(toPlay('white', 'step'));
});

it('puts nothing under himself on level 3', () => {
  steppedAt(3).when('build b1').then(refused('only-a-block-underfoot'));
  steppedAt(3).when('dome b1').then(refused('only-a-block-underfoot'));
});

it('does not build under his other worker', () => {
  steppedAt(0).when('build c1').then(refused('space-not-free'));
});

it('keeps its contract', () => {
  assertModule(zeus, {
    'only-a-block-underfoot': either(steppedAt(0).when('build b1'), steppedAt(0).when('dome b1')),
  });
});
