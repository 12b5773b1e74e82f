import { after, emitted, ended, join, play, refused, resign, state } from '@outflank/testing';
import { catalogue, given, TWO_TEAMS, variantOf } from '../test/pile';
import { Match } from './match';
import { redecide } from './operations/redecide';

const offer =
  (actor, accept = false) =>
  () => ({ type: 'OfferDraw', actor, accept });
const decline = (actor) => () => ({ type: 'DeclineDraw', actor });
const AGREED = { outcome: 'draw', reason: 'agreed', winners: [], score: null };
const [offeredBy, declinedBy] = ['DrawOffered', 'DrawDeclined'].map((type) => (seat) => [type, { seat }]);
const ofThree = given({ 'three-seats': {} });
const inTeams = given({ teams: TWO_TEAMS, 'pile-size': { tokens: 20 } });

it("keeps an offer through its maker's move, and ends it at the other side's", () => {
  given().when(offer('north'), '1', offer('south')).then(ended(AGREED));
  given()
    .when(offer('north'), '1', '1')
    .then(emitted('TokensTaken', declinedBy('south')));
  given()
    .when(offer('north'), '1', '1', offer('south'))
    .then(state({ status: 'playing' }));
});

it('takes a pass for a decline', () => {
  given({ 'pile-size': { tokens: 3 }, ban: { take: 1 } })
    .when('2', offer('north'), 'pass')
    .then(emitted('TurnPassed', declinedBy('south')));
});

it('lets a move name the version from before an offer and its withdrawal', () => {
  given()
    .when(offer('south'), decline('south'), play('1', { expectedVersion: 4 }))
    .then(state({ ply: 1 }));
});

it('needs all three seats, and lets one that has agreed move', () => {
  const twoAgree = ofThree.when(offer('east'), offer('north'), '1');
  twoAgree.then(emitted('TokensTaken'));
  twoAgree.when(offer('south')).then(ended(AGREED));
  twoAgree.when(decline('north'), offer('south', true)).then(refused('no-draw-offer'));
});

it('ends an offer when a seat goes out, and does not ask that seat again', () => {
  const left = ofThree.when(offer('north'), offer('south'), resign('east'));
  left.when(offer('south', true)).then(refused('no-draw-offer'));
  left.when(offer('south'), offer('north')).then(ended(AGREED));
});

it("keeps an offer through a partner's move, until the other team has agreed too", () => {
  inTeams.when(offer('south'), '1').then(emitted('TokensTaken'));
  inTeams.when(offer('south'), offer('west'), '1').then(emitted('TokensTaken', declinedBy('north')));
  inTeams.when(offer('south'), offer('west'), offer('east')).then(state({ status: 'playing' }));
});

it("speaks for all of one player's seats", () => {
  const table = ofThree.created().when(join('creator', 'north'), join('creator', 'east'), join('bo', 'south'));
  table.when(offer('creator')).then(emitted(offeredBy('north'), offeredBy('east')));
  table.when(offer('creator'), offer('bo')).then(ended(AGREED));
});

it('lets a player who has no offers left accept, and counts no acceptance', () => {
  const thrice = (...commands) => [...commands, ...commands, ...commands];
  const spent = ofThree.when(...thrice(offer('north'), offer('south'), decline('east')));
  spent.when(offer('north')).then(refused('too-many-draw-offers', /3 times/));
  spent.when(offer('south'), offer('north'), offer('east')).then(ended(AGREED));
});

it('charges no time for an offer, and takes no acceptance after the deadline', () => {
  const offered = given({ clock: { initialSeconds: 5, incrementSeconds: 2 } }).when(after(3, offer('south')));
  const clock = { remainingMs: { north: 5000, south: 5000 }, deadline: new Date(5000).toISOString() };
  offered.then(state({ clock }));
  offered.when(after(2, offer('north'))).then(refused('game-over', /too late/));
});

it('decides an agreed draw again to the same events', () => {
  const before = Match.start(catalogue, variantOf({})).play('1');
  const drawn = before.take({ type: 'OfferDraw', actor: null });
  expect(redecide(before.game, drawn.last, before.rules)).toMatchObject({ same: true, game: { result: AGREED } });
});
