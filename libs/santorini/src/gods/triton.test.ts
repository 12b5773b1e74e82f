import { assertModule, either, continuingIn, offers, givenBoard, toPlay, won } from '../../test/given';
import { triton } from './triton';

const stepped = givenBoard('B . . . B', 'triton').when('move a1 b1');

it('may step again after each step onto the rim, even back', () => {
  stepped.when('move b1 c1', 'move c1 b1', 'move b1 a1').then(offers('move a1 a2', 'move a1 b1', 'move a1 b2', 'pass'));
});

it('builds after a step off the rim, or after declining', () => {
  stepped.when('move b1 b2').then(toPlay('blue', 'build'));
  stepped.when('pass').then(toPlay('blue', 'build'));
});

it('may climb with every step, up to a win', () => {
  givenBoard('B 1 2 3', 'triton').when('move a1 b1', 'move b1 c1', 'move c1 d1').then(won('blue'));
});

it('has no cap on his steps', () => {
  stepped.when(...Array(40).fill(['move b1 a1', 'move a1 b1']).flat()).then(toPlay('blue', 'rim-steps'));
});

it('keeps its contract', () => {
  assertModule(triton, {
    'same-worker-steps-on': either(stepped.when('move b1 c1'), stepped.when('move e1 e2')),
    'steps-on-from-rim': stepped.when('move b1 b2').tampered(continuingIn('move')),
  });
});
