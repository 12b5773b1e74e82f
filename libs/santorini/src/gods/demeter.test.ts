import { refused } from '@outflank/testing';
import { assertModule, either, continuingIn, offers, givenBoard, toPlay } from '../../test/given';
import { demeter } from './demeter';

const stepped = givenBoard('. x x / B . 3', 'demeter').when('move a1 b1');
const built = stepped.when('build a1');

it('may build again, on another space', () => {
  built.then(offers('build a2', 'dome c1', 'pass'));
});

it('ends her turn after the second build, or after declining it', () => {
  built.when('dome c1').then(toPlay('white', 'step'));
  built.when('pass').then(toPlay('white', 'step'));
});

it('must make the first build', () => {
  stepped.when('pass').then(refused('pass-not-allowed'));
});

it('ends her turn at once where there is no other space', () => {
  givenBoard('x x x / B . x', 'demeter').when('move a1 b1', 'build a1').then(toPlay('white', 'step'));
});

it('keeps its contract', () => {
  assertModule(demeter, {
    'same-space-twice': either(built.when('build a2'), built.when('build a1')),
    'two-builds-at-most': built.when('build a2').tampered(continuingIn('build')),
  });
});
