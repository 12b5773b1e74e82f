import { refused } from '@outflank/testing';
import { assertModule, either, continuingIn, offers, givenBoard, workersAt, toPlay } from '../../test/given';
import { hermes } from './hermes';

const game = givenBoard('B 1 . . B', 'hermes');
const stepped = game.when('move a1 a2');

it('takes any number of level steps with both workers, even back to where they were', () => {
  stepped
    .when('move e1 e2', 'move a2 a3', 'move a3 a2', 'move a2 a1', 'pass')
    .then(workersAt(['a1', 'e2']), toPlay('blue', 'build'));
});

it('builds with either worker after level steps', () => {
  stepped.when('pass', 'build a3').then(toPlay('white', 'step'));
  stepped.when('pass', 'build e2').then(toPlay('white', 'step'));
});

it('may take no step at all, and build', () => {
  game.when('pass', 'build d1').then(workersAt(['a1', 'e1']), toPlay('white', 'step'));
});

it('has a usual turn if his first step changes level', () => {
  game.when('move a1 b1').then(toPlay('blue', 'build'));
  game.when('move a1 b1', 'build e2').then(refused('out-of-reach'));
  givenBoard('1B . . . B', 'hermes').when('move a1 b1', 'build e2').then(refused('out-of-reach'));
});

it('walks each worker on its own level', () => {
  givenBoard('B . . 2 2B', 'hermes').when('move a1 a2', 'move e1 d1').then(toPlay('blue', 'level-steps'));
});

it('is not beaten while he can build, though he cannot step', () => {
  givenBoard('2 2 / B 2', 'hermes').then(offers('build a2', 'build b1', 'build b2'));
});

it('keeps its contract', () => {
  assertModule(hermes, {
    'not-level': either(stepped.when('move a2 a3'), stepped.when('move a2 b1')),
    'steps-on-if-level': game.when('move a1 b1').tampered(continuingIn('move')),
    'beside-neither-worker': either(stepped.when('pass', 'build e2'), stepped.when('pass', 'build c5')),
  });
});
