import { refused } from '@outflank/testing';
import { assertModule, givenBoard, toPlay, won } from '../../test/given';
import { hera } from './hera';

const climb = givenBoard('2B 3', null, 'hera').when('move a1 b1');

it('lets an enemy climb to level 3 on the rim, where it does not win and must build', () => {
  climb.then(toPlay('blue', 'build'));
});

it('lets an enemy win off the rim', () => {
  givenBoard('. 3 / 2B', null, 'hera').when('move a1 b2').then(won('blue'));
});

it('wins on the rim herself', () => {
  givenBoard('2B 3', 'hera').when('move a1 b1').then(won('blue'));
});

it("stops a card's own win by a step onto the rim too", () => {
  givenBoard('2B', 'pan', 'hera').when('move a1 b1').then(toPlay('blue', 'build'));
  givenBoard('B 1 1B', 'eros', 'hera').when('move a1 b1').then(toPlay('blue', 'build'));
});

it('makes a dead end of such a step where no build follows', () => {
  givenBoard('x x x / 2B 3W x . B', 'apollo', 'hera').when('move a1 b1').then(refused('dead-end'));
});

it('keeps its contract', () => {
  assertModule(hera, {
    'rim-never-wins': climb.broken('hera'),
  });
});
