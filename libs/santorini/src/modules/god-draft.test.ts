import { emitted, invalid, position, refused, state, testKit } from '@outflank/testing';
import { god, santorini } from '..';
import { assertModule, dealt, parseDiagram, given, holdsCards, offers, workersAt, toPlay, won } from '../../test/given';
import { godDraft } from './god-draft';

const drafting = (pool, more = {}) => given({ 'god-draft': { pool }, ...more });
const draft = drafting(['pan', 'apollo', 'athena']);
const offered = draft.when('offer apollo pan');
const chosen = offered.when('choose pan');

it('has Blue offer any two cards of the pool', () => {
  draft.then(
    state({ turn: 'blue' }),
    offers('offer apollo athena', 'offer apollo pan', 'offer athena pan'),
    holdsCards(null),
  );
});

it('has White choose one of them', () => {
  offered.then(
    emitted(['CardsOffered', { cards: ['apollo', 'pan'], next: 'white' }]),
    offers('choose apollo', 'choose pan'),
  );
  chosen.then(emitted(['CardChosen', { owner: 'white', card: 'pan' }]), holdsCards(null, { card: 'pan' }));
});

it('has Blue take the other and name who starts', () => {
  chosen.then(state({ turn: 'blue' }), offers('start blue', 'start white'));
  chosen
    .when('start white')
    .then(
      emitted(['CardChosen', { owner: 'blue', card: 'apollo', starter: 'white', next: 'white' }]),
      position({ stage: { kind: 'place' } }),
      holdsCards({ card: 'apollo' }, { card: 'pan' }),
    );
  chosen.when('start white', 'place a1', 'place a2', 'place e1', 'place e2').then(toPlay('white', 'step'));
});

it('brings the two cards into play for their holders, and no other', () => {
  const from = (diagram) => drafting(['apollo', 'minotaur', 'pan'], { 'start-position': parseDiagram(diagram) });
  from('B W')
    .when('offer apollo pan', 'choose pan', 'start blue', 'move a1 b1')
    .then(workersAt(['b1'], ['a1']));
  from('B W').when('offer apollo pan', 'choose apollo', 'start blue', 'move a1 b1').then(refused('space-not-free'));
  from('B 2W').when('offer apollo pan', 'choose pan', 'start white', 'move b1 c1').then(won('white'));
});

it("shows a card's state as soon as it is chosen", () => {
  draft.when('offer athena pan', 'choose athena').then(holdsCards(null, { card: 'athena', climbed: false }));
});

it("follows a drafted card's rule about placing", () => {
  drafting(['bia', 'pan'])
    .when('offer bia pan', 'choose bia', 'start blue')
    .then(state({ turn: 'white' }));
});

it('says what is wrong with a card or a seat', () => {
  draft.when('offer apolo pan').then(refused('not-on-offer', /did you mean `apollo`/));
  draft.when('offer pan pan').then(refused('not-on-offer', /two different cards/));
  offered.when('choose athena').then(refused('not-on-offer', /`athena` is not on offer/));
  chosen.when('start red').then(refused('not-on-offer', /`blue`, `white`/));
});

it('takes nothing else until it is over', () => {
  draft.when('place c3').then(refused('wrong-stage', /You can play offer apollo athena/));
  chosen.when('pass').then(refused('pass-not-allowed'));
});

it("drafts a plugin's card, whatever its id begins with", () => {
  const card = god({ id: '3d.idler', version: 1, summary: 'Nothing.', power: {}, contract: {} });
  testKit(santorini, [card])
    .given({ 'god-draft': { pool: ['3d.idler', 'pan'] } })
    .when('offer pan 3d.idler', 'choose 3d.idler')
    .then(holdsCards(null, { card: '3d.idler' }));
});

it('refuses a pool that is too small, repeats a card, or holds anything but gods', () => {
  drafting(['pan']).then(invalid(/2/, 'rules.god-draft.pool'));
  drafting(['pan', 'Pan']).then(invalid(/twice/, 'rules.god-draft.pool'));
  drafting(['pan', 'zues']).then(invalid(/did you mean `zeus`/, 'rules.god-draft.pool.1'));
  drafting(['pan', 'start-position']).then(invalid(/no god `start-position`/));
});

it('does not go with a dealt god or a starting player', () => {
  drafting(['pan', 'zeus'], dealt('atlas')).then(invalid(/The draft deals every card/));
  drafting(['pan', 'zeus'], { 'starting-player': { seat: 'white' } }).then(invalid(/The draft says who starts/));
});

it('keeps its contract', () => {
  assertModule(godDraft, { 'draft-opens': draft.broken('god-draft') });
});
