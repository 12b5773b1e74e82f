import { accepted, emitted, refused } from '@outflank/testing';
import { assertModule, dealt, either, given, holdsCards, givenBoard, toPlay } from '../../test/given';
import { selene } from './selene';

const game = givenBoard('B . . 3 B', 'selene');
const maleMoved = game.when('move e1 e2');
const female = (space) => holdsCards({ card: 'selene', female: space });

it('shows her first worker as the female, wherever it goes', () => {
  given(dealt('selene')).when('place e1', 'place a1').then(female('e1'));
  game.then(female('a1'));
  game.when('move a1 b1').then(female('b1'));
});

it('may dome beside the female at any height, in place of the build, though the male moved', () => {
  maleMoved.when('dome a2').then(emitted(['DomeBuilt', { space: 'a2', height: 0 }]), toPlay('white', 'step'));
});

it('may do so when the female moved', () => {
  game.when('move a1 b1', 'dome c1').then(toPlay('white', 'step'));
});

it('builds no block with a female that did not move', () => {
  maleMoved.when('build a2').then(refused('out-of-reach'));
});

it('lets the male dome only a tower, as usual', () => {
  maleMoved.when('dome e3').then(refused('not-beside-female'));
  maleMoved.when('dome d1').then(accepted());
});

it('loses the power with the female', () => {
  const taken = givenBoard('B . W . W', 'bia', 'selene').when('move a1 b1', 'build a1', 'move e1 e2');
  taken.then(holdsCards({ card: 'bia' }, { card: 'selene', female: null }));
  taken.when('dome e3').then(refused('not-beside-female', /no female/));
});

it('keeps its contract', () => {
  assertModule(selene, {
    'not-beside-female': either(maleMoved.when('dome a2'), maleMoved.when('dome c5')),
  });
});
