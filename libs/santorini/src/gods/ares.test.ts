import { emitted, refused } from '@outflank/testing';
import { assertModule, either, continuingIn, offers, givenBoard, toPlay } from '../../test/given';
import { ares } from './ares';

const built = givenBoard('. . . 1W 2x / B . . 2 B', 'ares').when('move a1 b1', 'build a1');

it('may take a block from a free space beside the worker that did not move', () => {
  built.then(offers('remove d1', 'pass'));
});

it('takes only the top block, which ends his turn', () => {
  built.when('remove d1').then(emitted(['BlockRemoved', { space: 'd1', height: 1 }]), toPlay('white', 'step'));
});

it('may decline', () => {
  built.when('pass').then(emitted('TurnPassed'), toPlay('white', 'step'));
});

it.each([
  ['under a dome', 'e2'],
  ['under a worker', 'd2'],
  ['beside only the worker that moved', 'a1'],
])('leaves a block %s', (_, space) => {
  built.when(`remove ${space}`).then(refused('no-block-to-remove'));
});

it('may take the block that he has just built', () => {
  givenBoard('B . . B', 'ares').when('move a1 b1', 'build c1').then(offers('remove c1', 'pass'));
});

it.each(['B . . . B', 'B . 1'])('ends his turn with the build where he has nothing to take, in %s', (diagram) => {
  givenBoard(diagram, 'ares').when('move a1 b1', 'build a1').then(toPlay('white', 'step'));
});

it('keeps its contract', () => {
  assertModule(ares, {
    'removal-may-follow': built.tampered(continuingIn('build')),
    'no-block-to-remove': either(built.when('remove d1'), built.when('remove c3')),
    'block-removed': built.when('remove d1').tampered({ space: 'a1' }),
  });
});
