import { refused } from '@outflank/testing';
import { assertModule, either, continuingIn, offers, givenBoard, toPlay, won } from '../../test/given';
import { artemis } from './artemis';

const stepped = givenBoard('B . . . B', 'artemis').when('move a1 b1');

it('may step again with the same worker, but not back', () => {
  stepped.then(offers('move b1 a2', 'move b1 b2', 'move b1 c2', 'move b1 c1', 'pass'));
});

it('builds after her second step, or after declining it', () => {
  stepped.when('move b1 c1').then(toPlay('blue', 'build'));
  stepped.when('pass').then(toPlay('blue', 'build'));
});

it('does not give the second step to her other worker', () => {
  stepped.when('move e1 e2').then(refused('second-step-goes-on'));
});

it('wins with either step', () => {
  givenBoard('2B 3', 'artemis').when('move a1 b1').then(won('blue'));
  givenBoard('1B 2 3', 'artemis').when('move a1 b1', 'move b1 c1').then(won('blue'));
});

it('wins by stepping off level 3 and up onto it again', () => {
  givenBoard('3B 2 3', 'artemis').when('move a1 b1', 'move b1 c1').then(won('blue'));
});

it('goes straight to the build where she has no second step', () => {
  givenBoard('x x x / B . x', 'artemis').when('move a1 b1').then(offers('build a1'));
});

it('keeps its contract', () => {
  assertModule(artemis, {
    'second-step-goes-on': either(stepped.when('move b1 c1'), stepped.when('move b1 a1')),
    'two-steps-at-most': stepped.when('move b1 c1').tampered(continuingIn('move')),
  });
});
