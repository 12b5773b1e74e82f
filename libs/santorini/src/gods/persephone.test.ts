import { refused } from '@outflank/testing';
import { assertModule, either, offers, givenBoard } from '../../test/given';
import { persephone } from './persephone';

const game = givenBoard('B 1 . . B', null, 'persephone');

it('makes the enemy climb, with whichever worker can', () => {
  game.then(offers('move a1 b1'));
});

it('leaves an enemy that cannot climb free', () => {
  givenBoard('B 2', null, 'persephone').then(offers('move a1 a2', 'move a1 b2'));
});

it('counts a climb on a later step', () => {
  const twoSteps = givenBoard('B . 1', 'artemis', 'persephone');
  twoSteps.then(offers('move a1 b1', 'move a1 b2'));
  twoSteps.when('move a1 b1').then(offers('move b1 c1'));
});

it('asks for only one climb', () => {
  givenBoard('x x x / B 1 .', 'artemis', 'persephone').when('move a1 b1').then(offers('move b1 c1', 'pass'));
});

it('comes before a win that does not climb', () => {
  givenBoard('2B . . 1 B', 'pan', 'persephone').when('move a1 b1').then(refused('must-climb'));
});

it('does not count a climb after which the turn cannot be finished', () => {
  givenBoard('x x x / B 1W x . B', 'apollo', 'persephone').then(offers('move e1 d1', 'move e1 d2', 'move e1 e2'));
});

it('takes away a choice that would rule the climb out', () => {
  givenBoard('B 1', 'prometheus', 'persephone').then(offers('move a1 b1'));
  givenBoard('B 1', 'hermes', 'persephone').then(offers('move a1 b1'));
});

it('keeps its contract', () => {
  assertModule(persephone, {
    'must-climb': either(game.when('move a1 b1'), game.when('move e1 e2')),
  });
});
