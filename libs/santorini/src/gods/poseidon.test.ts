import { emitted, refused } from '@outflank/testing';
import { assertModule, either, continuingIn, offers, givenBoard, toPlay } from '../../test/given';
import { poseidon } from './poseidon';

const stepped = givenBoard('B . . . B', 'poseidon').when('move a1 b1');
const built = stepped.when('build a1');

it('may build on with the worker that did not move, if it is on the ground', () => {
  built.then(offers('build d1', 'build d2', 'build e2', 'pass'));
});

it('builds three more times at most, on one space if he likes', () => {
  built.when('build d1', 'build d1').then(toPlay('blue', 'extra-builds'));
  built.when('build d1', 'build d1', 'build d1').then(emitted(['BlockBuilt', { height: 3 }]), toPlay('white', 'step'));
});

it('may stop sooner', () => {
  built.when('build d1', 'pass').then(toPlay('white', 'step'));
});

it.each(['B . . . 1B', 'B'])('has no more builds without another worker on the ground, in %s', (diagram) => {
  givenBoard(diagram, 'poseidon').when('move a1 b1', 'build a1').then(toPlay('white', 'step'));
});

it('makes the usual build with the worker that moved', () => {
  stepped.when('build d1').then(refused('out-of-reach'));
});

it('keeps its contract', () => {
  assertModule(poseidon, {
    'not-beside-idle-worker': either(built.when('build d1'), built.when('build a2')),
    'three-more-from-ground': built.when('build d1', 'build d2', 'build e2').tampered(continuingIn('build')),
  });
});
