import { accepted, emitted, ended, invalid, position, refused, resign, state } from '@outflank/testing';
import { assertModule, builtIns, dealt, given, givenTeams, offers, toPlay, workersAt } from '../../test/given';
import { teams } from './teams';

const four = (more = {}) => given({ teams: {}, ...more });
const wonBy = (winners, reason = 'win-condition') => ended({ outcome: 'win', winners, reason });
/** Turns of Blue and White that leave their workers on b1 and e4. */
const twoTurns = ['move a1 b1', 'build a1', 'move e5 e4', 'build e5'];

it('drafts a card for each of the four', () => {
  four({ 'god-draft': { pool: ['apollo', 'atlas', 'hera', 'pan', 'zeus'] } })
    .when(
      'offer pan',
      'offer zeus',
      'offer atlas',
      'offer hera',
      'choose pan',
      'choose zeus',
      'choose hera',
      'start blue',
    )
    .then(
      position({
        powers: { blue: { card: 'atlas' }, white: { card: 'pan' }, orange: { card: 'zeus' }, black: { card: 'hera' } },
      }),
    );
});

it("has each team's first player place its two workers", () => {
  four()
    .when('place a1', 'place a2', 'place e1', 'place e2')
    .then(workersAt(['a1', 'a2'], ['e1', 'e2']), toPlay('blue', 'step'));
  const fromOrange = four({ 'starting-player': { seat: 'orange' } });
  fromOrange.when('place a1').then(emitted(['WorkerPlaced', { seat: 'orange', owner: 'blue' }]));
  fromOrange.when('place a1', 'place a2').then(state({ turn: 'black' }));
});

it("binds the placer by a partner's card", () => {
  four(dealt(null, null, 'eros'))
    .when('place c3')
    .then(refused('not-opposite-edges'));
  four(dealt(null, null, null, 'bia')).then(state({ turn: 'black' }));
});

it('has partners move the same workers', () => {
  const orange = givenTeams('B').when(...twoTurns);
  orange.when('move b1 c1', 'build b1').then(workersAt(['c1'], ['e4']), toPlay('black', 'step'));
  orange.when('move e4 e3').then(refused('not-your-worker'));
});

it('lets a player use only their own card', () => {
  const game = givenTeams('B', 'artemis', null, 'atlas');
  game.when('move a1 b1', 'pass', 'dome a1').then(refused('wrong-piece'));
  game.when('move a1 b1', 'pass', ...twoTurns.slice(1), 'move b1 c1', 'dome b1').then(toPlay('black', 'step'));
});

it('binds both enemies by a card, and never the partner', () => {
  const climbed = givenTeams('. . . . 1 / B 1 2 . W', 'athena').when('move a1 b1', 'build a1');
  climbed.when('move e1 e2').then(refused('climb-barred'));
  const partner = climbed.when('move e1 d1', 'build e1', 'move b1 c1');
  partner.then(accepted());
  partner.when('build b1', 'move d1 e2').then(refused('climb-barred'));
});

it("takes none of the team's workers for an enemy", () => {
  givenTeams('B . B', null, null, 'apollo')
    .when(...twoTurns, 'move b1 c1')
    .then(refused('neither-free-nor-enemy'));
  givenTeams('. 1 / B . B', null, null, 'medusa')
    .when(...twoTurns, 'move b1 b2', 'build b3')
    .then(workersAt(['b2', 'c1'], ['e4']));
});

it('is won and lost by both partners', () => {
  givenTeams('2B 2 3')
    .when(...twoTurns, 'move b1 c1')
    .then(wonBy(['blue', 'orange']));
  givenTeams('x x . / W 1 B')
    .when('move c1 c2', 'build b1')
    .then(wonBy(['blue', 'orange'], 'no-moves'));
  givenTeams('B')
    .when(resign('orange'))
    .then(wonBy(['white', 'black'], 'resigned'), offers());
});

it('has no card that is not for four', () => {
  const { pool } = builtIns.get('santorini-teams').resolved.rules['god-draft'];
  expect(pool).toHaveLength(28);
  for (const god of ['chronus', 'circe']) {
    expect(pool).not.toContain(god);
    four(dealt(god)).then(invalid(/not for teams/));
  }
  four({ 'three-players': {} }).then(invalid(/Both fill the slot `players`/));
});

it('keeps its contract', () => {
  assertModule(teams, {
    'all-seats-begin': four().broken('teams'),
    'workers-shared': four().when('place a1').tampered({ owner: 'orange' }),
    'turns-go-round': givenTeams('B').when('move a1 b1', 'build a1').tampered({ next: 'black' }),
  });
});
