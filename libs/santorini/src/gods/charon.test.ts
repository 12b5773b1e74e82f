import { accepted, emitted } from '@outflank/testing';
import { assertModule, either, offers, givenBoard, toPlay } from '../../test/given';
import { charon } from './charon';

const game = givenBoard('W B 3 . B', 'charon');
const forced = game.when('force a1 c1');

it('may force a neighbouring enemy to the space directly opposite', () => {
  game.then(offers('force a1 c1', 'pass'));
  forced.then(emitted(['WorkerForced', { owner: 'white', from: 'a1', to: 'c1' }]), toPlay('blue', 'step'));
});

it('gives no win to an enemy that he forces up to level 3', () => {
  forced.when('move b1 a1', 'build a2').then(toPlay('white', 'step'));
});

it('must then move the worker that the enemy crossed', () => {
  forced.then(offers('move b1 a1', 'move b1 a2', 'move b1 b2', 'move b1 c2'));
});

it('may move either worker if he declines', () => {
  game.when('pass', 'move e1 e2').then(accepted());
});

it.each(['W B x', 'W B B', 'B W'])('goes straight to his step where the far side is not free, in %s', (diagram) => {
  givenBoard(diagram, 'charon').then(toPlay('blue', 'step'));
});

it('must force where only that frees a step', () => {
  givenBoard('x x x / W B 2', 'charon').then(offers('force a1 c1'));
});

it('may not force where the worker could not then step', () => {
  givenBoard('x x x / 2W B .', 'charon').then(offers('move b1 c1'));
});

it('keeps its contract', () => {
  assertModule(charon, {
    'not-opposite': either(forced, game.when('force a1 c2')),
    'enemy-ferried': forced.tampered({ to: 'c2' }),
    'ferryman-moves': either(forced.when('move b1 a1'), forced.when('move e1 e2')),
  });
});
