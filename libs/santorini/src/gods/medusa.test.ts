import { emitted } from '@outflank/testing';
import { assertModule, givenBoard, workersAt, won } from '../../test/given';
import { medusa } from './medusa';

const stepped = givenBoard('B 1 W . W', 'medusa').when('move a1 b1');

it('turns a lower enemy beside her into a block, at the end of her turn', () => {
  stepped.then(emitted('WorkerMoved'));
  stepped
    .when('build a1')
    .then(
      emitted(
        'BlockBuilt',
        ['WorkerRemoved', { owner: 'white', space: 'c1' }],
        ['BlockBuilt', { space: 'c1', height: 1 }],
      ),
      workersAt(['b1'], ['e1']),
    );
});

it('does so beside the worker that did not move, too', () => {
  givenBoard('W / . / B . . 1W 2B', 'medusa')
    .when('move a1 b1', 'build a1')
    .then(workersAt(['b1', 'e1'], ['a3']));
});

it('spares an enemy at her height or above, and her own lower worker', () => {
  givenBoard('B . 1W / B 1 2W', 'medusa').when('move a1 b1', 'build a1').then(emitted('BlockBuilt'));
});

it('wins by taking both enemies', () => {
  givenBoard('. . W / B 1 W', 'medusa')
    .when('move a1 b1', 'build a1')
    .then(won('blue', 'no-moves'), workersAt(['b1'], []));
});

it('takes nobody with a step that wins', () => {
  givenBoard('2B 3 W', 'medusa')
    .when('move a1 b1')
    .then(won('blue'), workersAt(['b1'], ['c1']));
});

it("takes nobody on the enemy's turn", () => {
  givenBoard('B . 1W', null, 'medusa')
    .when('move a1 b1', 'build a1')
    .then(workersAt(['b1'], ['c1']));
});

it('keeps its contract', () => {
  assertModule(medusa, {
    'lower-enemies-become-blocks': stepped.when('build a1').broken('medusa'),
  });
});
