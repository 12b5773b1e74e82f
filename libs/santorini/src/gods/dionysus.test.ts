import { accepted, emitted, refused, resign, state } from '@outflank/testing';
import {
  assertModule,
  continuingIn,
  either,
  givenBoard,
  givenTeams,
  givenThree,
  offers,
  toPlay,
  winning,
  won,
  workersAt,
} from '../../test/given';
import { dionysus } from './dionysus';

const tower = ['move a1 b1', 'dome a2'];
const after = (diagram, white = null) => givenBoard(diagram, 'dionysus', white).when(...tower);
const earned = after('3 . . . 3 / B . . 3 2W');

it('may step with an enemy worker after completing a tower', () => {
  earned.then(
    emitted('DomeBuilt', ['ExtraTurnEarned', { owner: 'blue' }]),
    offers('move e1 d1', 'move e1 d2', 'move e1 e2', 'pass'),
  );
  earned.when('pass').then(toPlay('white', 'step'));
});

it('must then build with that worker', () => {
  earned.when('move e1 d2').then(workersAt(['b1'], ['d2']), toPlay('blue', 'enemy-build'), state({ canPass: false }));
  earned.when('move e1 d2', 'build a1').then(refused('out-of-reach'));
  earned.when('move e1 d2', 'build c2').then(toPlay('white', 'step'));
});

it('earns nothing by a block, or where no enemy worker can step', () => {
  givenBoard('B', 'dionysus').when('move a1 b1', 'build a2').then(toPlay('white', 'step'));
  after('3 . . x x / B . . x W').then(emitted('DomeBuilt', 'GameEnded'), won('blue', 'no-moves'));
});

it('earns another by a tower in the extra turn', () => {
  earned.when('move e1 d2', 'dome e2').then(toPlay('blue', 'enemy-step'));
});

it('lets nobody win by the extra step', () => {
  earned.when('move e1 d1').then(toPlay('blue', 'enemy-build'));
  after('3 / B . . . 2W', 'pan').when('move e1 d1').then(toPlay('blue', 'enemy-build'));
});

it("is neither helped nor bound by the card of the worker's owner", () => {
  after('3 / B . . . W', 'limus').when('move e1 d1', 'build e1').then(accepted());
  after('B / 3 / B . . . W', 'hypnus').when('move e1 d1').then(accepted());
  after('3 / B . . . W', 'atlas').when('move e1 d1', 'dome e1').then(refused('wrong-piece'));
});

it("is bound by a third player's card", () => {
  const game = givenThree('. . . . O / 3 . . . . / B . . . W', 'dionysus', null, 'limus').when(...tower);
  game.when('move e1 d1', 'build e2').then(refused('block-beside-holder'));
  game.when('move e3 d3', 'build e2').then(accepted());
  game.when('move e3 d3', resign('orange')).then(toPlay('white', 'step'));
});

it("moves the other team's workers, and not his own", () => {
  const game = givenTeams('3 / B . B', 'dionysus').when(...tower);
  game.then(offers('move e5 d4', 'move e5 d5', 'move e5 e4', 'pass'));
});

describe('against Chronus', () => {
  it('loses at once by a fifth tower in his own turn', () => {
    after('3x 3x 3x 3x / 3 / B . . . W', 'chronus').then(won('white'));
  });

  it('loses by a fifth tower in an extra turn once the extra turns are over', () => {
    const fifth = after('3x 3x 3x / 3 . . . 3 / B . . . W', 'chronus').when('move e1 d1', 'dome e2');
    fifth.then(toPlay('blue', 'enemy-step'));
    fifth.when('pass').then(won('white'));
    fifth.when('move d1 e1', 'build d1').then(won('white'));
  });
});

it('keeps its contract', () => {
  assertModule(dionysus, {
    'not-an-enemy-worker': either(earned.when('move e1 d2'), earned.when('move b1 a1')),
    'extra-step-never-wins': earned.when('move e1 d1').tampered(winning()),
    'extra-turn-after-tower': givenBoard('B', 'dionysus').when('move a1 b1', 'build a2').tampered(continuingIn('move')),
  });
});
