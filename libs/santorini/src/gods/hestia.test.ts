import { position } from '@outflank/testing';
import { assertModule, either, continuingIn, offers, givenBoard, toPlay } from '../../test/given';
import { hestia } from './hestia';

const built = givenBoard('B', 'hestia').when('move a1 b1', 'build a1');

it('may build again off the rim, though the first build may be on it', () => {
  built.then(offers('build b2', 'build c2', 'pass'));
});

it('may build twice on one space, even a block and then a dome', () => {
  givenBoard('. 2 / B', 'hestia')
    .when('move a1 b1', 'build b2', 'dome b2')
    .then(position({ domes: ['b2'] }), toPlay('white', 'step'));
});

it('may decline', () => {
  built.when('pass').then(toPlay('white', 'step'));
});

it('ends her turn at once where only the rim is left', () => {
  givenBoard('. x x / B', 'hestia').when('move a1 b1', 'build a1').then(toPlay('white', 'step'));
});

it('keeps its contract', () => {
  assertModule(hestia, {
    'second-build-on-rim': either(built.when('build b2'), built.when('build a2')),
    'two-builds-at-most': built.when('build b2').tampered(continuingIn('build')),
  });
});
