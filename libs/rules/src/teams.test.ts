import { after, emitted, ended, invalid, refused, resign, state, timeout, violated } from '@outflank/testing';
import { catalogue, given, TWO_TEAMS, variantOf } from '../test/pile';
import { Match } from './match';
import { forkGame } from './operations/fork';
import { redecide } from './operations/redecide';
import { rematchGame } from './operations/rematch';

const THREE_TEAMS = { seats: [...'abcdef'], teams: [[...'ab'], [...'cd'], [...'ef']] };
const command = (type, fields) => () => ({ type, actor: null, ...fields });
const inTeams = given({ teams: TWO_TEAMS });
const resigned = (teams, seat) =>
  Match.start(catalogue, variantOf({ teams })).play('1').take({ type: 'Resign', actor: null, seat });

it.each([
  ['resigned', inTeams.when(resign('north'))],
  ['claimed', inTeams.when(command('Claim', { actor: 'west' }))],
  ['timeout', given({ teams: TWO_TEAMS, clock: { initialSeconds: 5 } }).when(after(5, timeout()))],
])('loses the game for both partners when one is out as %s', (reason, scenario) => {
  scenario.then(
    emitted(
      ['SeatEliminated', { seat: 'north', reason, next: null }],
      ['SeatEliminated', { seat: 'south', reason: 'partner-out', next: null }],
      ['GameEnded', { outcome: 'win', reason, winners: ['east', 'west'] }],
    ),
  );
});

it('lets two other teams play on, from the next seat that is left', () => {
  given({ teams: THREE_TEAMS })
    .when(resign('b'))
    .then(state({ status: 'playing', turn: 'c' }));
  given({ teams: THREE_TEAMS })
    .when(resign('b'), resign('e'))
    .then(ended({ winners: ['c', 'd'] }));
});

it('refuses a claim against a partner', () => {
  inTeams.when(command('Claim', { actor: 'south' })).then(refused('claim-not-allowed', /of another team/));
});

it('awards the game to a whole team', () => {
  inTeams.when(command('Award', { seat: 'west' })).then(ended({ winners: ['east', 'west'] }));
});

it("decides a team's resignation and award again to the same events", () => {
  const awarded = Match.start(catalogue, variantOf({ teams: TWO_TEAMS })).take({
    type: 'Award',
    actor: null,
    seat: 'west',
  });
  for (const { previous, last, rules } of [resigned(TWO_TEAMS, 'west'), awarded])
    expect(redecide(previous.game, last, rules).same).toBe(true);
});

it('holds the rules to a draw only between teams with the same sum', () => {
  const drawn = (score) =>
    given({ teams: TWO_TEAMS, 'pile-size': { tokens: 1 } })
      .when('1')
      .tampered({ outcome: 'draw', reason: 'no-moves', winners: [], score }, 'GameEnded');
  drawn({ north: 3, south: 1, east: 2, west: 2 }).then(ended({ outcome: 'draw' }));
  drawn({ north: 3, south: 3, east: 2, west: 2 }).then(violated('teams-share-result'));
});

it.each([[[['north', 'south']]], [[['north'], ['north']]], [[['north'], ['south', 'up']]]])(
  'refuses the teams %j',
  (teams) => {
    given({ teams: { seats: ['north', 'south'], teams } }).then(invalid(/two teams or more/));
  },
);

it('forks a game that a team gave up with all four seats', () => {
  const { steps, rules } = resigned(TWO_TEAMS, 'west');
  const history = steps.flatMap(({ last }) => last.events);
  const { game } = forkGame({ type: 'Fork', actor: 'ann', gameId: 'parent', history }, rules, { seed: 0 });
  expect(game.setup).toMatchObject({ ...TWO_TEAMS, resumes: { start: { next: 'east' } } });
});

it.each([
  [TWO_TEAMS, { east: 'north', south: 'east', west: 'south', north: 'west' }],
  [THREE_TEAMS, { c: 'a', d: 'b', e: 'c', f: 'd', a: 'e', b: 'f' }],
])('keeps partners together in a rematch', (teams, reserved) => {
  const { game, rules } = Match.start(catalogue, variantOf({ teams })).take({
    type: 'Award',
    actor: null,
    seat: teams.seats[0],
  });
  const players = Object.fromEntries(teams.seats.map((seat) => [seat, { playerId: seat, bot: null }]));
  const rematch = { type: 'Rematch', actor: teams.seats[0], gameId: 'first', previous: { ...game, players } };
  expect(rematchGame(rematch, rules, { seed: 0 }).game.setup.reserved).toEqual(reserved);
});
