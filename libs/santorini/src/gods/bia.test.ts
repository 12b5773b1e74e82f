import { emitted, state } from '@outflank/testing';
import { assertModule, dealt, given, givenBoard, workersAt, toPlay, won } from '../../test/given';
import { bia } from './bia';

const charge = givenBoard('B . 2W . W', 'bia').when('move a1 b1');

it('places first, though the starting seat still moves first', () => {
  given(dealt(null, 'bia')).then(state({ turn: 'white' }));
  given(dealt(null, 'bia'))
    .when('place a1', 'place a2', 'place e1', 'place e2')
    .then(workersAt(['e1', 'e2'], ['a1', 'a2']), toPlay('blue', 'step'));
});

it('removes an enemy on the next space in the line of her step, at any height', () => {
  charge.then(emitted('WorkerMoved', ['WorkerRemoved', { owner: 'white', space: 'c1' }]), workersAt(['b1'], ['e1']));
});

it('may build where the enemy stood', () => {
  charge.when('build c1').then(toPlay('white', 'step'));
});

it('spares an enemy off the line, and her own worker on it', () => {
  givenBoard('. . W / B . B', 'bia').when('move a1 b1').then(emitted('WorkerMoved'));
});

it('removes nobody with a step that wins', () => {
  givenBoard('2B 3 W', 'bia')
    .when('move a1 b1')
    .then(won('blue'), workersAt(['b1'], ['c1']));
});

it('wins once her turn is over if the enemy has no worker left', () => {
  givenBoard('B . W', 'bia')
    .when('move a1 b1', 'build a1')
    .then(won('blue', 'no-moves'), workersAt(['b1'], []));
});

it('keeps its contract', () => {
  assertModule(bia, {
    'holder-places-first': given(dealt(null, 'bia')).when('place a1').broken('bia'),
    'enemy-ahead-removed': charge.broken('bia'),
  });
});
