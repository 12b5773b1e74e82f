import { refused } from '@outflank/testing';
import { assertModule, continuingIn, holdsCards, givenBoard, toPlay } from '../../test/given';
import { morpheus } from './morpheus';

const stepped = givenBoard('B . . . B', 'morpheus').when('move a1 b1');
const withTwo = stepped.when('pass', 'move e5 e4', 'build e5', 'move b1 b2');
const saved = (builds) => holdsCards({ card: 'morpheus', saved: builds });

it('has one build on his first turn', () => {
  stepped.when('build a1').then(toPlay('white', 'step'), saved(0));
});

it('may build nothing, and saves the build', () => {
  stepped.when('pass').then(toPlay('white', 'step'), saved(1));
});

it('spends what he saved along with the new one, on one space if he likes', () => {
  withTwo.when('build a1', 'build a1').then(toPlay('white', 'step'), saved(0));
});

it('keeps what he does not spend', () => {
  withTwo.when('build a1', 'pass').then(saved(1));
  withTwo.when('pass').then(saved(2));
});

it('builds only with the worker that moved', () => {
  withTwo.when('build e2').then(refused('out-of-reach'));
});

it('may step where he cannot build', () => {
  givenBoard('W x x / B . x', 'morpheus', 'limus')
    .when('move a1 b1')
    .then(toPlay('white', 'step'), holdsCards({ card: 'morpheus', saved: 1 }, { card: 'limus' }));
});

it('keeps its contract', () => {
  assertModule(morpheus, {
    'build-may-follow': stepped.tampered(continuingIn('move')),
    'builds-within-stock': stepped.when('build a1').tampered(continuingIn('build')),
    'rest-saved': stepped.when('pass').tampered({ value: { saved: 2 } }, 'ModuleStateSet'),
  });
});
