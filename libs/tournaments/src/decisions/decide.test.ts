import { fieldOf, plannedRoundsOf } from '../field-of';
import { MAX_PLAYERS } from '../limits';
import { fold } from '../tournament';
import { decide } from './decide';

const SETUP = { organiser: 'org', seats: ['black', 'white'], system: 'swiss', tieBreak: 'buchholz' };
const BRIGHTWELL = { tieBreak: 'brightwell', squares: 64 };

const logged = (events) => events.map((event) => ({ ...event, at: '2027-01-01T18:00:00.000Z' }));

/** The tournament after these commands. */
const given = (setup, ...commands) =>
  commands
    .flat()
    .reduce(
      (tournament, command) => fold(tournament, logged(decide(tournament, command))),
      fold(null, logged([{ type: 'TournamentCreated', data: { ...SETUP, ...setup } }])),
    );

const enter = (playerId) => ({ type: 'Enter', playerId });
const entries = (ids: string) => [...ids].map(enter);
const withdraw = (playerId) => ({ type: 'Withdraw', playerId });
const END = { type: 'EndTournament' };
/** `ab` is the game of that id, in which `a` is Black. */
const pair = (games: string, more = {}) => ({
  type: 'PairRound',
  games: games.split(' ').map((gameId) => ({ gameId, seats: { black: gameId[0], white: gameId[1] } })),
  bye: null,
  ...more,
});
const ending = (gameId, result, more = {}) => ({
  type: 'RecordResults',
  endings: [
    {
      gameId,
      result: { outcome: 'void', winners: [], score: null, ...result },
      command: 'Abort',
      seated: [],
      onTurn: null,
      ...more,
    },
  ],
});
const STARTED = { seated: ['black', 'white'], onTurn: 'white' };
const SCORE = { black: 40, white: 24 };
const blackWins = (gameId, reason = 'no-moves') =>
  ending(gameId, { outcome: 'win', reason, winners: ['black'], score: SCORE }, STARTED);
const set = (gameId, outcome, more = {}) => ({ type: 'SetResult', gameId, outcome, ...more });

const refused = (code) => expect.objectContaining({ code });
const typesOf = (events) => events.map(({ type }) => type);

describe('entries', () => {
  it('stores nothing for a second entry, or a withdrawal of someone who is not in', () => {
    expect(decide(given({}, enter('a')), enter('a'))).toEqual([]);
    expect(decide(given({}, enter('a')), withdraw('b'))).toEqual([]);
  });

  it('forgets one who withdraws before being paired, and keeps the place of one who comes back', () => {
    const tournament = given({}, entries('abcde'), withdraw('a'), pair('bc de'), withdraw('b'), enter('f'), enter('b'));
    expect(tournament.entrants).toEqual([...'bcdef'].map((id) => ({ id, withdrawn: false })));
  });

  it('refuses an entry when it is full, in its last round, or over', () => {
    const many = Array.from({ length: MAX_PLAYERS }, (_, index) => enter(`p${index}`));
    expect(() => decide(given({}, many), enter('z'))).toThrow(refused('tournament-full'));
    expect(() => decide(given({}, entries('ab'), pair('ab')), enter('z'))).toThrow(refused('entries-closed'));
    expect(() => decide(given({}, END), enter('z'))).toThrow(refused('tournament-over'));
  });
});

describe('rounds', () => {
  it.each([
    [2, 1],
    [3, 2],
    [4, 3],
    [12, 5],
    [200, 9],
  ])('gives a Swiss of %i players %i rounds', (players, rounds) => {
    const field = Array.from({ length: players }, (_, index) => enter(`p${index}`));
    expect(plannedRoundsOf(given({}, field))).toBe(rounds);
  });

  it('fixes the number of rounds at the start', () => {
    expect(plannedRoundsOf(given({}, entries('abcd'), pair('ab cd'), entries('efghij')))).toBe(3);
  });

  it('starts a Swiss only with fewer rounds than players, and says how', () => {
    const tournament = given({ rounds: 5 }, entries('abcd'));
    expect(() => decide(tournament, pair('ab cd'))).toThrow(/needs at least 6 players.*`rounds` of at most 3/);
    expect(decide(tournament, pair('ab cd', { rounds: 3 }))).toMatchObject([{ data: { round: 1, rounds: 3 } }]);
    expect(() => decide(given({}, enter('a')), pair('ab'))).toThrow(refused('too-few-players'));
  });

  it('waits for every result, of a game or from the organiser', () => {
    const round = [...entries('abcd'), pair('ab cd'), blackWins('ab')];
    expect(() => decide(given({}, round), pair('ac bd'))).toThrow(refused('round-not-finished'));
    expect(typesOf(decide(given({}, round, set('cd', 'draw')), pair('ac bd')))).toEqual(['RoundPaired']);
  });

  it.each([
    ['ba dc', 'meet again'],
    ['ac', 'left out'],
    ['ac ad', 'twice'],
    ['ac bz', 'not in the tournament'],
  ])('takes no round %s', (games, fault) => {
    const tournament = given({}, entries('abcd'), pair('ab cd'), blackWins('ab'), blackWins('cd'));
    expect(() => decide(tournament, pair(games))).toThrow(fault);
  });

  it('ends with the last result, and can still be corrected', () => {
    const start = [...entries('ab'), pair('ab')];
    expect(typesOf(decide(given({}, start), blackWins('ab')))).toEqual(['ResultRecorded', 'TournamentEnded']);
    expect(typesOf(decide(given({}, start, blackWins('ab')), set('ab', 'draw')))).toEqual(['ResultSet']);
  });

  it('ends a round robin when a withdrawal leaves nobody to meet', () => {
    const rounds = [pair('ab', { bye: 'c' }), blackWins('ab')];
    const tournament = given({ system: 'round-robin' }, entries('abc'), rounds);
    expect(typesOf(decide(tournament, withdraw('c')))).toEqual(['PlayerWithdrew', 'TournamentEnded']);
  });
});

describe('results', () => {
  const start = [...entries('abcd'), pair('ab cd')];
  const gone = (reason, more = {}) => ending('ab', { reason }, more);

  it.each([
    ['a win on the board', [], blackWins('ab'), [1, 0], 'play', SCORE],
    ['a resignation, which has no score', [], blackWins('ab', 'resigned'), [1, 0], 'play', null],
    ['an agreed draw', [], ending('ab', { outcome: 'draw', reason: 'agreed' }, STARTED), [0.5, 0.5], 'play', null],
    ['one no-show', [], gone('expired', { seated: ['white'] }), [0, 1], 'forfeit', null],
    ['two no-shows', [], gone('expired'), [0, 0], 'forfeit', null],
    ['a missed first move', [], gone('aborted', STARTED), [1, 0], 'forfeit', null],
    ['a withdrawal from a seat', [withdraw('a')], gone('called-off', { seated: ['black'] }), [0, 1], 'forfeit', null],
    ['failing rules', [], gone('rules-failed', STARTED), [0.5, 0.5], 'void', null],
    ["an admin's void", [], gone('aborted', { ...STARTED, command: 'Void' }), [0.5, 0.5], 'void', null],
    ['an early end', [END], gone('called-off', { seated: ['black'] }), [0, 0], 'cancelled', null],
  ])('scores %s', (_, before, command, [black, white], by, score) => {
    const [event] = decide(given({}, start, before), command);
    expect(event).toMatchObject({ type: 'ResultRecorded', data: { round: 1, points: { black, white }, by, score } });
  });

  it("counts the organiser's result, whether the game's own comes before or after it", () => {
    const correction = set('ab', 'win', { winner: 'white' });
    for (const order of [
      [blackWins('ab'), correction],
      [correction, blackWins('ab')],
    ])
      expect(fieldOf(given({}, start, order)).rounds[0].games[0].outcome.points).toEqual([0, 1]);
  });

  it("gives each player the other's discs where fewer win", () => {
    const tournament = given({ ...BRIGHTWELL, fewerWins: true }, start, blackWins('ab'));
    expect(fieldOf(tournament).rounds[0].games[0].outcome.discs).toEqual([24, 40]);
  });

  it.each([
    ['win', {}, 'needs a `winner`'],
    ['win', { winner: 'red' }, 'needs a `winner`'],
    ['draw', { winner: 'black' }, 'takes no `winner`'],
    ['both-lose', { score: SCORE }, 'takes no `score`'],
    ['draw', { score: { black: 32 } }, 'must have the seats'],
    ['draw', { score: SCORE }, 'does not agree'],
    ['win', { winner: 'white', score: SCORE }, 'does not agree'],
    ['win', { winner: 'black', score: { black: 65, white: 0 } }, 'from 0 to 64'],
  ])('refuses %s with %j', (outcome, more, fault) => {
    expect(() => decide(given(BRIGHTWELL, start), set('ab', outcome, more))).toThrow(fault);
  });

  it.each([
    [{}, 'black', 'white'],
    [{ fewerWins: true }, 'white', 'black'],
  ])('checks a score against the outcome under Buchholz too, with %j', (more, winner, loser) => {
    const tournament = given({ tieBreak: 'buchholz', ...more }, start);
    const decided = (outcome, seat?) => decide(tournament, set('ab', outcome, { winner: seat, score: SCORE }));
    expect(decided('win', winner)).toMatchObject([{ data: { score: SCORE } }]);
    expect(() => decided('win', loser)).toThrow('does not agree');
    expect(() => decided('draw')).toThrow('does not agree');
  });
});
