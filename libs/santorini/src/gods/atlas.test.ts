import { emitted, refused } from '@outflank/testing';
import { assertModule, either, offers, givenBoard, toPlay } from '../../test/given';
import { atlas } from './atlas';

const stepped = givenBoard('x x x / B . 3', 'atlas').when('move a1 b1');

it('chooses between a block and a dome below level 3, and has only the dome on it', () => {
  stepped.then(offers('build a1', 'dome a1', 'dome c1'));
});

it('leaves the height as it was under a low dome', () => {
  stepped.when('dome a1').then(emitted(['DomeBuilt', { space: 'a1', height: 0 }]), toPlay('white', 'step'));
});

it('puts no dome on a dome', () => {
  stepped.when('dome a2').then(refused('space-not-free'));
});

it('completes no tower with a low dome', () => {
  givenBoard('3x 3x 3x 3x / B . 2', 'atlas', 'chronus').when('move a1 b1', 'dome c1').then(toPlay('white', 'step'));
});

it('keeps its contract', () => {
  assertModule(atlas, {
    'block-too-high': either(stepped.when('dome a1'), stepped.when('build c1')),
  });
});
