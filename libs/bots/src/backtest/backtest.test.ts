import { Chance, Match } from '@outflank/rules';
import { houseRule } from '../../../../test/house-rules';
import { catalogue, variantOf } from '../../test/games';
import { Backtest, emptyTally, summarizeBacktest } from '..';

const house = (name) => houseRule(name).rules;
const rule = (parts) => ({ 'rule:test': { summary: 'A test.', ...parts } });
const from = (...board) => ({ 'start-position': { board } });
const SMALL = { 'board-size': { rows: 4, columns: 4 } };
const MINI = { 'board-size': { rows: 6, columns: 6 } };
/** Black can play c1 and c3. White, in between, can only pass. */
const STUCK = from('XO..', '....', 'XO..');
const WIPE_OUT = 'f5 d6 c5 f6 e7 f4 g5 e6 e3';
const RESIGN = { type: 'Resign', actor: null };

const logged = (match, id = 'game') => ({
  id,
  events: match.steps.flatMap(({ last }) => last.events),
  rules: match.rules.resolved,
});

/** `!` is a resignation by the seat on turn. */
function played(rules, moves, gameType = 'reversi') {
  const list = Array.isArray(moves) ? moves : moves.split(' ');
  const start = Match.start(catalogue, variantOf(gameType, rules));
  return logged(list.reduce((match, move) => (move === '!' ? match.take(RESIGN) : match.play(move)), start));
}

/** In every other game, a seat resigns about once in `resignOdds` plies. */
function randomGames(gameType, rules, count, resignOdds = 1e9) {
  return Array.from({ length: count }, (_, seed) => {
    const chance = new Chance(seed);
    let match = Match.start(catalogue, variantOf(gameType, rules), { seed, postconditions: false });
    while (!match.game.result)
      match =
        seed % 2 === 1 && chance.below(resignOdds) === 0 ? match.take(RESIGN) : match.play(match.randomChoice(chance));
    return logged(match, `game ${seed}`);
  });
}

function backtest(rules, games, gameType = 'reversi') {
  const replayer = new Backtest(catalogue, variantOf(gameType, rules));
  const tally = emptyTally(replayer.rules.seats, replayer.rules.slots.teams);
  for (const game of games) replayer.replay(game, tally);
  return summarizeBacktest(tally);
}

const previewOf = (rules, { seed, moves }, gameType = 'reversi') =>
  moves.reduce((match, move) => match.play(move), Match.start(catalogue, variantOf(gameType, rules), { seed }));

const UNCHANGED = { refused: 0, endedEarly: 0, winnerChanged: 0 };

it.each([
  ['sent passes', 'reversi', SMALL],
  ["the server's passes", 'reversi', { ...SMALL, 'auto-pass': {} }],
  ['a clock', 'reversi', { ...SMALL, clock: { initialSeconds: 60 } }],
  ['a random start', 'reversi', { ...MINI, 'random-start': { discs: 12 }, 'starting-player': { seat: 'random' } }],
  ['drawn openings', 'reversi', { ...MINI, 'opening-list': { lines: ['e4', 'b3', 'd5'] } }],
  ['four seats', 'reversi', { ...MINI, rolit: { players: 4 }, 'auto-pass': {} }],
  ['teams', 'reversi', { ...MINI, teams: {} }],
  ['seats that a rule puts out', 'reversi', { ...MINI, rolit: { players: 3 }, ...house('no-blocks') }],
  ['actions', 'reversi', { ...MINI, ...house('wall') }],
  ['turns of two plies', 'reversi', { ...SMALL, ...house('two-discs'), 'auto-pass': {} }],
  ['free passes', 'reversi', { ...SMALL, ...house('free-pass') }],
  [
    'a draw at every ply',
    'reversi',
    {
      ...MINI,
      'auto-pass': {},
      ...rule({ triggers: [{ after: 'turn', do: [{ set: 'pick(emptySquares, 1)', to: 'hole' }] }] }),
    },
  ],
  ['a draft of gods', 'santorini', { 'god-draft': { pool: ['artemis', 'demeter', 'prometheus', 'atlas'] } }],
])('changes nothing under the same rules, with %s', (_, gameType, rules) => {
  const games = randomGames(gameType, rules, 6, 15);
  const result = backtest(rules, games, gameType);
  const resigned = games.filter(({ events }) => events.at(-1).data.reason === 'resigned').length;
  expect(result).toMatchObject({ games: 6, ...UNCHANGED, unfinished: resigned, samples: [] });
  expect(result.decided).toBeGreaterThan(0);
  expect(result.after).toEqual(result.before);
});

describe('the result', () => {
  const games = [played({}, WIPE_OUT), played({}, 'f5 d6 !')];

  it('is changed only in the games that the draft ends, and both shares are over those', () => {
    expect(backtest({ anti: {} }, games)).toMatchObject({
      ...{ games: 2, refused: 0, endedEarly: 0, winnerChanged: 1, decided: 1, unfinished: 1 },
      before: { games: 1, wins: { black: 1, white: 0 }, shares: { black: 1, white: 0, draws: 0 } },
      after: { games: 1, wins: { black: 0, white: 1 }, shares: { black: 0, white: 1, draws: 0 } },
      samples: [{ kind: 'winnerChanged', ply: 9, before: { winners: ['black'] }, after: { winners: ['white'] } }],
    });
  });

  it('is not made from the discs of an agreed draw', () => {
    const drawn = Match.start(catalogue, variantOf('reversi', {})).play('f5').take({ type: 'OfferDraw', actor: null });
    expect(backtest({}, [logged(drawn)])).toMatchObject({ ...UNCHANGED, decided: 0, unfinished: 1 });
  });

  it('is changed by a draw', () => {
    expect(backtest({ komi: { points: 13 } }, games)).toMatchObject({ winnerChanged: 1, after: { draws: 1 } });
  });

  it('comes early with the same winner, or another than a resignation gave', () => {
    const result = backtest(rule({ endings: [{ when: 'mine >= 4', result: 'win' }] }), games);
    expect(result).toMatchObject({ endedEarly: 2, winnerChanged: 1, decided: 2 });
    expect(result.samples[0]).toMatchObject({ kind: 'endedEarly', ply: 1, plies: 9, preview: { moves: ['f5'] } });
  });

  it('is not early at the last recorded ply', () => {
    const result = backtest(rule({ endings: [{ when: 'placed == 2', result: 'draw' }] }), games.slice(1));
    expect(result).toMatchObject({ endedEarly: 0, winnerChanged: 1 });
  });

  it('is missing where the real game ended and the draft goes on', () => {
    const result = backtest({}, [played(rule({ endings: [{ when: 'true', result: 'win' }] }), 'f5')]);
    expect(result).toMatchObject({ ...UNCHANGED, unfinished: 1, samples: [{ kind: 'unfinished', ply: 1 }] });
  });

  it('is empty for no games', () => {
    expect(backtest({}, [])).toMatchObject({ games: 0, ...UNCHANGED, after: { shares: { black: 0 } } });
  });
});

describe('a refusal', () => {
  const game = played({}, WIPE_OUT);
  const ban = (when) => rule({ bans: [{ when, message: 'Not there.' }] });

  it('has its ply, its rule, and the way to it', () => {
    const result = backtest(ban('square in [c5, c3]'), [game, game, played({}, 'f5 f4 f3 d6 c5 !')]);
    const plies = [
      { ply: 3, games: 2 },
      { ply: 5, games: 1 },
    ];
    expect(result.refusals).toMatchObject([{ rule: 'rule:test', games: 3, plies, message: 'Not there.' }]);
    expect(result.samples[0]).toMatchObject({
      ply: 3,
      refusal: { seat: 'black', move: 'c5' },
      preview: { moves: ['f5', 'd6'] },
    });
  });

  it.each([
    ['another board', MINI, 'no-flips', 1],
    ['another first seat', { 'starting-player': { seat: 'white' } }, 'not-your-turn', 1],
    ['another seat on turn', house('two-discs'), 'rule:two-discs', 3],
    ['a broken promise', rule({ ensures: { few: { description: 'Few.', holds: 'placed < 4' } } }), 'rule:test', 4],
  ])('comes of %s', (_, rules, by, ply) => {
    expect(backtest(rules, [game]).refusals).toMatchObject([{ rule: by, plies: [{ ply, games: 1 }] }]);
  });

  it.each([
    ['a hole that a module put there', { holes: { squares: ['c5'] } }, 'holes', 3],
    [
      'a hole that a rule made',
      rule({ triggers: [{ after: 'turn', do: [{ set: '[c5]', to: 'hole' }] }] }),
      'rule:test',
      3,
    ],
    ['a rule that lets nothing flip', rule({ flips: 'square == c5 ? [] : flatten(lines)' }), 'rule:test', 3],
  ])('names the cause of %s', (_, rules, by, ply) => {
    expect(backtest(rules, [game]).refusals).toMatchObject([{ rule: by, plies: [{ ply }] }]);
  });

  it('comes of a seat that the draft lacks', () => {
    const result = backtest({ rolit: { players: 3 } }, randomGames('reversi', { rolit: { players: 4 } }, 1));
    expect(result).toMatchObject({ refused: 1, decided: 0 });
  });

  it.each([{}, { 'auto-pass': {} }])("names the ban on a seat's only move, under %j", (passing) => {
    const board = from('XO..', '....', 'OX..');
    const result = backtest({ ...board, ...passing, ...ban('square == c1') }, [played(board, 'c1 c3')]);
    expect(result.refusals).toMatchObject([{ rule: 'rule:test', code: 'move-forbidden', plies: [{ ply: 1 }] }]);
  });
});

describe('a pass', () => {
  const AUTO = { ...STUCK, 'auto-pass': {} };
  const AGAIN = { ...STUCK, ...rule({ triggers: [{ after: 'placement', do: [{ next: 'seat' }] }] }) };
  const WHOLE = { ...UNCHANGED, decided: 1 };

  it('may be sent on one side and automatic on the other', () => {
    expect(backtest(AUTO, [played(STUCK, 'c1 pass c3')])).toMatchObject(WHOLE);
    expect(backtest(STUCK, [played(AUTO, 'c1 c3')])).toMatchObject(WHOLE);
  });

  it('is left out for a seat that is not on turn, and made for one that has no move', () => {
    expect(backtest(AGAIN, [played(STUCK, 'c1 pass c3')])).toMatchObject(WHOLE);
    expect(backtest(STUCK, [played(AGAIN, 'c1 c3')])).toMatchObject(WHOLE);
  });

  it('is refused for a seat that has a move under the draft', () => {
    const result = backtest({}, [played(house('free-pass'), 'f5 pass pass')]);
    expect(result.refusals).toMatchObject([{ rule: 'pass-not-allowed', plies: [{ ply: 2 }] }]);
  });

  it('is not made for a seat that has a move', () => {
    const result = backtest(house('free-pass'), [played(house('two-discs'), 'f5 f4 f6 !')]);
    expect(result.refusals).toMatchObject([{ rule: 'not-your-turn', plies: [{ ply: 3 }] }]);
  });

  it('is not reached if the draft ends the game instead', () => {
    expect(backtest({ ...STUCK, 'no-pass': {} }, [played(STUCK, 'c1 pass c3')])).toMatchObject({ endedEarly: 1 });
  });

  it.each(['demeter', 'artemis', 'prometheus'])('declines the optional step of %s', (god) => {
    const games = randomGames('santorini', {}, 1);
    expect(backtest({ [god]: { seat: 'blue' } }, games, 'santorini')).toMatchObject({ ...UNCHANGED, decided: 1 });
  });
});

describe("a sample's preview", () => {
  it('has the start that the real game drew', () => {
    const start = { ...MINI, 'random-start': { discs: 12 } };
    const draft = { ...start, anti: {} };
    const { samples } = backtest(draft, randomGames('reversi', start, 4));
    expect(samples.length).toBeGreaterThan(0);
    for (const { preview, after } of samples) expect(previewOf(draft, preview).game.result).toMatchObject(after);
  });

  it('has the draws that only the draft makes, which differ from game to game', () => {
    const draft = house('random-holes');
    const { samples } = backtest(draft, randomGames('reversi', {}, 3));
    expect(new Set(samples.map(({ preview }) => preview.seed)).size).toBe(3);
    for (const { preview, refusal } of samples)
      expect(previewOf(draft, preview).attempt(refusal.move).refusal.detail).toContain(refusal.message);
  });

  it('is missing after a stored draw', () => {
    const rules = {
      ...SMALL,
      ...rule({ triggers: [{ after: 'turn', when: 'random(9) < 0', do: [{ next: 'seat' }] }] }),
    };
    const { samples } = backtest({ ...rules, anti: {} }, randomGames('reversi', rules, 2));
    expect(samples[0].preview).toBeNull();
  });
});

it("counts a team's win for both partners", () => {
  const rules = { ...MINI, teams: {} };
  const { teams, before, after, decided, samples } = backtest(
    { ...rules, anti: {} },
    randomGames('reversi', rules, 4),
    'reversi',
  );
  expect(teams).toEqual([
    ['black', 'red'],
    ['white', 'green'],
  ]);
  expect(before.wins.black + before.wins.white + before.draws).toBe(decided);
  expect(after.wins).toEqual({
    black: before.wins.green,
    red: before.wins.white,
    white: before.wins.red,
    green: before.wins.black,
  });
  const [{ before: real }] = samples;
  expect(real.winners.map((seat) => real.places[seat])).toEqual([1, 1]);
});

it('counts a tie for first between other seats as another winner, by the rules of each game', () => {
  const rules = { seats: { players: 4 }, 'place-beside': {}, ...from('.XRR', '_OG_') };
  const games = [played({ ...rules, anti: {} }, 'a1')];
  expect(backtest({ ...rules, anti: {} }, games)).toMatchObject(UNCHANGED);
  expect(backtest(rules, games)).toMatchObject({
    winnerChanged: 1,
    samples: [
      {
        before: { outcome: 'draw', places: { black: 3, white: 1, red: 3, green: 1 } },
        after: { outcome: 'draw', places: { black: 1, white: 3, red: 1, green: 3 } },
      },
    ],
  });
});
