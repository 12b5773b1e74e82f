import { accepted, emitted, invalid, refused } from '@outflank/testing';
import {
  assertModule,
  dealt,
  given,
  givenBoard,
  hasPowers,
  holdsCards,
  offers,
  parseDiagram,
  toPlay,
  won,
} from '../../test/given';
import { circe } from './circe';

const against = (white, diagram = 'B . W . W') => givenBoard(diagram, 'circe', white);
const herTurn = ['move a1 a2', 'build a3'];
const card = { card: 'circe' };

it("has the enemy's power, and they have none, if their workers are apart as her turn begins", () => {
  against('atlas').then(hasPowers(['circe', 'atlas'], []), holdsCards(card, { card: 'atlas' }));
  against('atlas').when('move a1 a2', 'dome a3', 'move c1 c2', 'dome c3').then(refused('wrong-piece'));
});

it('counts a lone worker as apart', () => {
  against('atlas', 'B . W').then(hasPowers(['circe', 'atlas'], []));
});

it('takes nothing from workers that are side by side', () => {
  const game = against('atlas', 'B . W W');
  game.when('move a1 a2', 'dome a3').then(refused('wrong-piece'));
  game.when(...herTurn, 'move c1 c2', 'dome c3').then(accepted());
});

it('gives the power back only as her next turn begins', () => {
  const together = against('atlas').when(...herTurn, 'move c1 d1');
  together.then(hasPowers(['circe', 'atlas'], []));
  together
    .when('build d2')
    .then(emitted('BlockBuilt', ['PowersChanged', { card: 'circe' }]), hasPowers(['circe'], ['atlas']));
});

it("wins by the enemy's own way of winning", () => {
  against('pan', '2B . W').when('move a1 b1').then(won('blue'));
  against('chronus', '3x 3x 3x 3x / 3 / B . W').when('move a1 b1', 'dome a2').then(won('blue'));
});

it("spends and adds to Morpheus's savings, which go with the power", () => {
  const saved = against('morpheus', 'B . W W').when(...herTurn, 'move d1 e1', 'pass');
  saved.then(hasPowers(['circe', 'morpheus'], []), holdsCards(card, { card: 'morpheus', saved: 1 }));
  saved
    .when('move a2 a1', 'build a2', 'build b2')
    .then(toPlay('white', 'step'), holdsCards(card, { card: 'morpheus', saved: 0 }));
  saved
    .when('move a2 a1', 'pass', 'move e1 d1', 'build e1')
    .then(hasPowers(['circe'], ['morpheus']), holdsCards(card, { card: 'morpheus', saved: 2 }));
});

describe("with Athena's power", () => {
  it('is not barred by the climb of the enemy from whom she takes it', () => {
    against('athena', '. 1 . . . / B . W W 1')
      .when(...herTurn, 'move d1 e1', 'build e2', 'move a2 b2')
      .then(accepted());
  });

  it('bars the enemy by her own climb, and is not barred by it when the power goes back', () => {
    const climbed = against('athena', '1 2 1 / B . W . W').when(...herTurn);
    climbed.when('move c1 c2').then(refused('climb-barred'));
    climbed.when('move c1 d1', 'build d2', 'move a2 b2').then(hasPowers(['circe'], ['athena']));
  });
});

it("has her own first worker as Selene's female", () => {
  const game = against('selene', '. . . . B / . . . . . / B . W');
  game.then(holdsCards(card, { card: 'selene', female: 'e3' }));
  game.when('move a1 a2', 'dome e4').then(accepted());
});

it('takes a drawn power along with the card that draws', () => {
  const { uses } = against('chaos').run().state.position;
  expect(uses).toEqual({ blue: ['circe', 'chaos', expect.any(String)], white: [] });
});

it('takes the power of a card that is written as data', () => {
  const mason = {
    summary: 'May build again.',
    seat: 'white',
    turn: [{ must: 'step' }, { must: 'build' }, { may: 'build' }],
  };
  const game = given({ 'start-position': parseDiagram('B . W'), ...dealt('circe'), 'rule:mason': mason }).when(
    ...herTurn,
  );
  game.then(toPlay('blue', 'second-build'));
  game.when('pass', 'move c1 d1', 'build e1').then(toPlay('blue', 'step'));
});

it('is banned against Eros, whether dealt or drafted', () => {
  given(dealt('circe', 'eros')).then(invalid(/workers must start apart/));
  given({ 'god-draft': { pool: ['circe', 'eros'] } }).then(invalid(/needs 2 cards that go together/));
  const draft = given({ 'god-draft': { pool: ['circe', 'eros', 'pan'] } });
  draft.then(offers('offer circe pan', 'offer eros pan'));
  draft.when('offer eros circe').then(refused('cards-banned', /workers must start apart/));
});

it('keeps its contract', () => {
  const apart = against('atlas', 'B . W W').when(...herTurn, 'move d1 e1', 'build e2');
  assertModule(circe, {
    'takes-from-scattered': apart.tampered({ uses: { blue: ['circe'], white: ['atlas'] } }, 'PowersChanged'),
  });
});
