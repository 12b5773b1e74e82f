import { accepted, refused } from '@outflank/testing';
import { assertModule, dealt, either, given, offers, givenBoard, toPlay, won } from '../../test/given';
import { eros } from './eros';

const placing = given(dealt('eros'));
const meeting = givenBoard('B 1 1B', 'eros').when('move a1 b1');

it('places his first worker on the rim', () => {
  placing.when('place c3').then(refused('not-opposite-edges'));
});

it('places the second on the opposite edge', () => {
  placing.when('place a3').then(offers('place e1', 'place e2', 'place e3', 'place e4', 'place e5'));
});

it('has two opposite edges from a corner', () => {
  placing.when('place a1', 'place e3').then(accepted());
  placing.when('place a1', 'place c5').then(accepted());
});

it('lets the enemy place anywhere', () => {
  placing.when('place a3', 'place e3', 'place c3').then(accepted());
});

it('wins by stepping beside his other worker with both on level 1', () => {
  meeting.then(won('blue'));
});

it('wins so even if they were neighbours before', () => {
  givenBoard('1 / 1B 1B', 'eros').when('move a1 a2').then(won('blue'));
});

it.each(['B 1 B', 'B . 1B', '1B 2 2B', 'B 1 1W', 'B 1 . 1B', '1B 1'])('does not win in %s', (diagram) => {
  givenBoard(diagram, 'eros').when('move a1 b1').then(toPlay('blue', 'build'));
});

it('does not win by being forced there', () => {
  givenBoard('B W 1 1W', 'minotaur', 'eros').when('move a1 b1', 'build a1').then(toPlay('white', 'step'));
});

it('keeps its contract', () => {
  assertModule(eros, {
    'not-opposite-edges': either(placing.when('place a3', 'place e1'), placing.when('place a3', 'place c5')),
    'meeting-wins': meeting.broken('eros'),
  });
});
