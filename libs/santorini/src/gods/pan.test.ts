import { assertModule, givenBoard, toPlay, won } from '../../test/given';
import { pan } from './pan';

it.each(['2B .', '3B 1', '3B .'])('wins by stepping down two levels or more, in %s', (diagram) => {
  givenBoard(diagram, 'pan').when('move a1 b1').then(won('blue'));
});

it('does not win by stepping down one', () => {
  givenBoard('2B 1', 'pan').when('move a1 b1').then(toPlay('blue', 'build'));
});

it('still wins by climbing', () => {
  givenBoard('2B 3', 'pan').when('move a1 b1').then(won('blue'));
});

it('does not win by being forced down', () => {
  givenBoard('1B 2W', 'minotaur', 'pan').when('move a1 b1', 'build a1').then(toPlay('white', 'step'));
});

it('keeps its contract', () => {
  assertModule(pan, {
    'dropping-wins': givenBoard('2B', 'pan').when('move a1 b1').broken('pan'),
  });
});
