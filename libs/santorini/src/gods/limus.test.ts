import { accepted, emitted, refused } from '@outflank/testing';
import { assertModule, either, offers, givenBoard } from '../../test/given';
import { limus } from './limus';

const stepped = givenBoard('B . 3 W', null, 'limus').when('move a1 b1');

it('keeps enemy blocks, but not the dome of a tower, off the spaces beside her', () => {
  stepped.then(offers('build a1', 'build a2', 'build b2', 'dome c1'));
});

it('allows a dome at any height', () => {
  givenBoard('B . . W', 'atlas', 'limus').when('move a1 b1', 'dome c1').then(accepted());
});

it('stops a block under the builder himself', () => {
  givenBoard('B . W', 'zeus', 'limus').when('move a1 b1', 'build b1').then(refused('block-beside-holder'));
});

it('does not stop the block that takes the place of a removed worker', () => {
  givenBoard('. . W / B 1 W', 'medusa', 'limus')
    .when('move a1 b1', 'build a1')
    .then(emitted('BlockBuilt', 'WorkerRemoved', 'BlockBuilt', 'WorkerRemoved', 'BlockBuilt', 'GameEnded'));
});

it('makes a dead end of a step after which every build is barred', () => {
  givenBoard('W x x / B . x . B', null, 'limus').when('move a1 b1').then(refused('dead-end'));
});

it('builds beside her own workers', () => {
  givenBoard('B . . B', 'limus').when('move a1 b1', 'build c1').then(accepted());
});

it('keeps its contract', () => {
  assertModule(limus, {
    'block-beside-holder': either(stepped.when('dome c1'), stepped.when('build c2')),
  });
});
