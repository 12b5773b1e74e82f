import { assertModule, givenBoard, toPlay, won } from '../../test/given';
import { chronus } from './chronus';

const fifth = (blue, white) => givenBoard('3x 3x 3x 3x / B . 3', blue, white).when('move a1 b1', 'dome c1');

it('wins by completing the fifth tower', () => {
  fifth('chronus').then(won('blue'));
});

it('wins when the enemy completes it', () => {
  fifth(null, 'chronus').then(won('white'));
});

it("wins in the middle of the enemy's turn", () => {
  fifth('demeter', 'chronus').then(won('white'));
  givenBoard('3x 3x 3x 3x / . B 3', 'prometheus', 'chronus').when('dome c1').then(won('white'));
});

it('does not count a dome on fewer than three blocks, or three blocks with no dome', () => {
  givenBoard('3x 3x 3x 2x 3 / B . 3', 'chronus').when('move a1 b1', 'dome c1').then(toPlay('white', 'step'));
});

it('wins at once in a start position with five towers', () => {
  givenBoard('3x 3x 3x 3x 3x / B', null, 'chronus').then(won('white'));
});

it('keeps its contract', () => {
  assertModule(chronus, {
    'five-towers-win': fifth('chronus').broken('chronus'),
  });
});
