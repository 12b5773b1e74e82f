import { accepted, refused } from '@outflank/testing';
import { assertModule, either, holdsCards, offers, givenBoard, won } from '../../test/given';
import { athena } from './athena';

const game = givenBoard('B 1 . 1 W', 'athena');
const climbed = game.when('move a1 b1', 'build a1');

it('keeps the enemy from stepping up after she climbed, and shows it', () => {
  climbed.then(offers('move e1 d2', 'move e1 e2'), holdsCards({ card: 'athena', climbed: true }));
});

it('bars even a step that would win', () => {
  givenBoard('B 1 . 3 2W', 'athena').when('move a1 b1', 'build a1', 'move e1 d1').then(refused('climb-barred'));
});

it('bars nothing after a level step', () => {
  game.when('move a1 a2', 'build a1', 'move e1 d1').then(accepted());
});

it('bars for one turn only', () => {
  climbed
    .when('move e1 e2', 'build e3', 'move b1 a1', 'build a2', 'move e2 d1')
    .then(holdsCards({ card: 'athena', climbed: false }));
});

it('may climb again herself', () => {
  givenBoard('B 1 2 . W', 'athena')
    .when('move a1 b1', 'build a1', 'move e1 e2', 'build e3', 'move b1 c1')
    .then(accepted());
});

it('has not climbed when she is forced up', () => {
  givenBoard('1B W', 'apollo', 'athena')
    .when('move a1 b1', 'build c1')
    .then(holdsCards({ card: 'apollo' }, { card: 'athena', climbed: false }));
});

it('beats an enemy whose only steps go up', () => {
  givenBoard('. . . 1 1 / B 1 . 1 W', 'athena').when('move a1 b1', 'build a1').then(won('blue', 'no-moves'));
});

it('keeps its contract', () => {
  assertModule(athena, {
    'climb-barred': either(climbed.when('move e1 e2'), climbed.when('move e1 d1')),
    'climb-remembered': climbed.tampered({ value: { climbed: false } }, 'ModuleStateSet'),
  });
});
