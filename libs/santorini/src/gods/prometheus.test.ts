import { refused } from '@outflank/testing';
import { assertModule, either, continuingIn, offers, givenBoard, toPlay } from '../../test/given';
import { prometheus } from './prometheus';

const game = givenBoard('B 1 . . B', 'prometheus');
const built = game.when('build a2');

it('may build with either worker before he steps', () => {
  game.then(offers('build a2', 'build b1', 'build b2', 'build d1', 'build d2', 'build e2', 'pass'));
});

it('then steps with that worker, without climbing, and builds again', () => {
  built.then(offers('move a1 b2'));
  built.when('move a1 b2', 'build c3').then(toPlay('white', 'step'));
});

it('may climb if he declines the early build', () => {
  game.when('pass', 'move a1 b1').then(toPlay('blue', 'build'));
});

it('reads heights after the early build, and may step onto it or down', () => {
  built.when('move a1 a2').then(refused('builder-stays-low'));
  givenBoard('1B', 'prometheus')
    .when('build b1')
    .then(offers('move a1 b1', 'move a1 a2', 'move a1 b2'));
});

it('lets either worker step where both are beside the early build', () => {
  givenBoard('x x x x / . B . B', 'prometheus')
    .when('build c1')
    .then(offers('move b1 a1', 'move d1 e1', 'move d1 e2'));
});

it('is offered no early build that leaves him without a step', () => {
  givenBoard('x x / B .', 'prometheus').then(offers('move a1 b1'));
});

it('keeps its contract', () => {
  assertModule(prometheus, {
    'beside-neither-worker': either(built, game.when('build c3')),
    'step-follows': built.tampered(continuingIn('build')),
    'builder-stays-low': either(built.when('move a1 b2'), built.when('move e1 e2')),
  });
});
