import { reversi } from '@outflank/reversi';
import { Catalogue, composeRules, findEvent, fold, hashOf, redecide, redecideCreation } from '@outflank/rules';
import { resolveVariant, viewGame } from '@outflank/rules';
import fc from 'fast-check';
import { playRecord, writeGame } from '.';
import { catalogue, entriesOf, load, Log, variants } from '../test/logged-games';

const CLOCK = { clock: { initialSeconds: 600, incrementSeconds: 2 } };
const homeMade = resolveVariant(
  catalogue,
  { name: 'home-made', extends: 'mini', rules: { komi: { points: 1.5 } } },
  variants,
).value;

const awaitingFirstMoves = (variant) => Log.waiting(variant, CLOCK, { firstMoveMs: 30_000, listed: false }).seat();
const claimed = (variant, actor) => Log.of(variant).play(2).take({ type: 'Claim', actor });

const GAMES = {
  'an unlisted game whose clocks wait': () => awaitingFirstMoves('mini').play(1).giveBack(90_000).play(),
  'a first move that never came': () => awaitingFirstMoves('santorini').play(2).abort('aborted'),
  'time given back': () => Log.of('rolit', CLOCK).play(2).giveBack(900_000).resign('red').play(2).giveBack(200),
  'a claim': () => claimed('standard', 'white'),
  'a claim among four': () => claimed('rolit', 'green').play(3),
  'an award': () => Log.of('mini', CLOCK).play(2).take({ type: 'Award', actor: 'root', seat: 'white' }),
  'rules that failed': () => Log.of('mini').play(2).abort('rules-failed'),
  'a whole game': () => Log.of('mini').play(),
  'a running game': () => Log.of('standard').play(7),
  'Santorini with a draft': () => Log.of('santorini-gods').play(),
  'Santorini with gods and a clock': () =>
    Log.of('santorini', { athena: { seat: 'blue' }, morpheus: { seat: 'white' }, ...CLOCK }).play(),
  'rolit with a resignation': () => Log.of('rolit', CLOCK).play(6).resign('green').play(),
  'a torus': () => Log.of('torus').play(20),
  'a random start': () => Log.of('standard', { 'random-start': { discs: 12 } }).play(5),
  'a timeout': () => Log.of('standard', CLOCK).play(5).take({ type: 'Timeout', actor: null }, 700_000),
  'a resignation out of turn': () => Log.of('standard', CLOCK).play(4).resign('white'),
  'a fork': () => Log.of('octagon', CLOCK).play(9).fork().play(9),
  'a fork of a hexagon': () => Log.of('hexagon').play(9).fork().play(9),
  'teams with a resignation': () => Log.of('teams').play(6).resign('red'),
  'a fork in a free opening': () => Log.of('classic').play(2).fork().play(9),
  'a fork of rolit that a seat has left': () => Log.of('rolit').play(6).resign('red').fork().play(9),
  'a fork of a fork': () => Log.of('mini').play(3).fork().play(3).fork().play(),
  "a bot's seat": () => Log.of('mini', {}, { id: 'greedy', version: 1 }).play(),
  'a game voided in play': () => Log.of('mini', CLOCK).play(3).void(),
  'a game voided after its end': () => Log.of('mini').play().void(),
  'a game of a variant that is not here': () => Log.of(homeMade).play(),
  "a plugin's game": () => Log.of('mini', { extra: { note: 'a\u200bb\u202e' } }).play(4),
};

function expectSameGame(log, context = {}) {
  const outcome = load(log.json, context);
  expect(outcome).toMatchObject({ ok: true });
  const { game, commands, players, playedOn } = outcome.played;
  const essence = ({ position, ply, turn, result, memory, clock, voided, seats, setup }) =>
    JSON.stringify([position, ply, turn, result, memory, clock, voided, seats, setup.rulesHash, setup.listed]);
  expect(JSON.parse(essence(game))).toEqual(JSON.parse(essence(log.game)));
  expect([Object.values(players), playedOn]).toEqual([['Zoë'], '2024']);
  const played = (all) => all.slice(game.setup.seats.length + 1).map(({ type, events }) => ({ type, events }));
  expect(played(commands)).toEqual(played(log.commands));
  expectToVerify(outcome.played);
  return outcome.played;
}

function expectToVerify({ game, commands, rules }) {
  const composed = composeRules(catalogue, rules);
  let verified = redecideCreation(commands[0], variants.get(game.setup.variant.name), catalogue);
  for (const command of commands.slice(1))
    verified = verified.same ? redecide(verified.game, command, composed) : verified;
  expect(verified).toMatchObject({ same: true, game: { version: game.version } });
}

describe('a game written as json', () => {
  it.each(Object.keys(GAMES))('reads back the same and verifies, twice over: %s', (name) => {
    const played = expectSameGame(GAMES[name]());
    const again = load(writeGame(played, 'json', catalogue).text).played;
    expect(again.commands).toEqual(played.commands);
  });

  it.each([{}, { black: 'ada', white: 'ada' }, { black: 'ada' }, { white: 'ada' }])(
    'keeps a claim where the names give the players the ids %j',
    (playerIds) => {
      const played = expectSameGame(GAMES['a claim'](), { playerIds });
      expect(load(writeGame(played, 'json', catalogue).text).played.game.result.reason).toBe('claimed');
    },
  );

  it.each([
    ['expired', (log) => log.abort('expired')],
    ['was withdrawn', (log) => log.abort('abandoned').void()],
    ['was left', (log) => log.take({ type: 'Leave', actor: 'ada' })],
    ['was voided', (log) => log.void()],
  ])('can be one that %s before its start', (_, end) => {
    const waiting = Log.waiting('rolit').take({ type: 'Join', actor: 'ada', seat: 'red' });
    expect(load(waiting.json).message).toBe('The game had not started.');
    const { json, game } = end(waiting.take({ type: 'SeatBot', actor: 'ada', bot: { id: 'random', version: 1 } }));
    const { played } = load(json, { playerIds: { red: 'ada' } });
    expect(played.game).toMatchObject({ result: game.result, voided: game.voided, players: game.players });
    expectToVerify(played);
  });

  it('can be a fork at any step of Santorini, with any god', () => {
    const gods = variants.get('santorini-gods').resolved.rules['god-draft'].pool;
    const drafted = [0, 1, 2, 3, 9].map((plies) => Log.of('santorini-gods').play(plies));
    const dealt = gods.map((god, index) => Log.of('santorini', { [god]: { seat: 'blue' } }).play(5 + (index % 6)));
    for (const log of [...drafted, ...dealt]) if (log.game.turn) expectSameGame(log.fork().play(2));
  });

  it('keeps the bot in its seat, and is abandoned by an import if it was running', () => {
    const { game } = load(Log.of('mini', {}, { id: 'greedy', version: 1 }).play(2).json, { leaveOpen: false }).played;
    expect(game.players).toEqual({
      black: { playerId: 'b', bot: null },
      white: { playerId: null, bot: { id: 'greedy', version: 1 } },
    });
    expect(game.result.reason).toBe('abandoned');
  });

  it("carries an import's site, tournament and ratings over", () => {
    const [{ record }] = entriesOf(Log.of('mini').play(2).json);
    const metadata = { site: 'Club', tournament: 'Open', ratings: { black: 1500.5 } };
    const context = { catalogue, revisionsOf: (name) => [variants.get(name)], batch: 'b', format: 'pgn' };
    const { text } = writeGame(playRecord({ ...record, ...metadata }, context).played, 'json', catalogue);
    expect(load(text).played.game).toMatchObject({ setup: { source: metadata }, result: { reason: 'abandoned' } });
  });

  it('names a plugin that is not loaded', () => {
    const { message } = load(GAMES["a plugin's game"]().json, { catalogue: new Catalogue([reversi]) });
    expect(message).toContain('`extra`');
  });
});

describe('a tampered game', () => {
  const whole = GAMES['a whole game']().json;
  const fork = Log.of('mini').play(4).fork().json;
  const godFork = Log.of('santorini', { morpheus: { seat: 'blue' } })
    .play(9)
    .fork().json;
  const concluded = writeGame(
    load(GAMES['a running game']().json, { leaveOpen: false }).played,
    'json',
    catalogue,
  ).text;
  const givenBack = awaitingFirstMoves('mini').giveBack(5000).json;
  const wonBy = (reason) => (game) =>
    Object.assign(data(game, 'GameEnded'), { outcome: 'win', winners: ['black'], reason });
  const endless = (game) =>
    Object.assign(data(game, 'TimeGivenBack'), { ms: 2 ** 53 - 1, firstMoveMs: { black: -(2 ** 53) + 1000 } });
  const data = (game, type) => findEvent(game.events, type).data;
  const resumes = (game) => data(game, 'GameCreated').resumes;
  const withRules = (rules) => (game) => {
    Object.assign(game.rules.rules, rules);
    data(game, 'GameCreated').rulesHash = hashOf(game.rules);
  };
  const onBoard = (board) => (game) => (resumes(game).start.position.board = board);

  it.each([
    ['flips', whole, (game) => data(game, 'DiscPlaced').flipped.push('a1'), 'but the rules give'],
    ['result', whole, (game) => (data(game, 'GameEnded').score.black += 1), 'but the rules give'],
    ['start', whole, (game) => (data(game, 'GameStarted').next = 'white'), 'does not start as'],
    ['rules', whole, (game) => (game.rules.rules.anti = {}), 'hash'],
    ['rules and their hash', whole, withRules({ 'board-size': { rows: 9000, columns: 6 } }), '9000'],
    ['rules that do not exist', whole, withRules({ constructor: {} }), 'constructor'],
    ['format version', whole, (game) => (game.formatVersion = 2), 'version 2 of the json format'],
    ['schema version', whole, (game) => (game.events[4].schemaVersion = 2), 'version 2 of DiscPlaced'],
    ['event type', whole, (game) => (game.events[4].type = 'toString'), 'unknown type'],
    ['command', whole, (game) => (game.events[4].command.type = 'Fly'), 'not a command'],
    ['order', whole, (game) => game.events.splice(5, 1), 'missing or out of order'],
    ['date', whole, (game) => (game.playedOn = '2023-02-30'), 'a date such as'],
    ['players', whole, (game) => (game.players.mauve = 'Bo'), 'no seat `mauve`'],
    ['bot', whole, (game) => (data(game, 'PlayerJoined').bot = { id: '<b>', version: 1 }), 'of a bot'],
    ['NUL', whole, (game) => (game.players.black = 'a\0'), 'NUL'],
    ['lone surrogate', whole, (game) => (data(game, 'GameStarted')['\ud800'] = 1), 'surrogate'],
    ['__proto__', whole, (game) => (game.players = JSON.parse('{"__proto__":"x"}')), '__proto__'],
    ['nesting', whole, (game) => (game.x = JSON.parse('['.repeat(500) + ']'.repeat(500))), 'nested at most'],
    ['extra field', concluded, (game) => (data(game, 'GameEnded').note = 'x'), 'does not have'],
    ['recorded score', concluded, (game) => (data(game, 'GameEnded').score = { black: 1e99 }), 'No record ends'],
    ['win by expiry', concluded, wonBy('expired'), 'No record ends'],
    ['recorded award', concluded, wonBy('awarded'), 'No record ends'],
    ['time given back', givenBack, (game) => (data(game, 'TimeGivenBack').ms += 1), 'but the rules give'],
    ['endless time given back', givenBack, endless, 'not a length of time'],
    ['time for first moves', givenBack, (game) => (data(game, 'GameCreated').firstMoveMs = -1), 'not a length of time'],
    ['claimant', GAMES['a claim']().json, (game) => (game.events.at(-1).command.actor = 'black'), 'claim'],
    ['huge board', fork, onBoard(Array(1500).fill('.'.repeat(1500))), 'longer than'],
    ['other board', fork, onBoard(['XO..']), '6 rows'],
    ['board with an empty row', fork, onBoard(['', 'XO']), 'Row 1'],
    ['nonsense board', fork, onBoard(Array(6).fill('<html>')), 'Row 1'],
    ['holes', fork, onBoard(Array(6).fill('_XO...')), 'a1'],
    ['disc count', fork, (game) => (resumes(game).start.position.discs.black = 99), 'do not agree'],
    ['field in a start', fork, (game) => (resumes(game).start.ply = 9), 'do not agree'],
    ['memory', fork, (game) => (resumes(game).memory.other = { '': 1 }), 'not among its rules'],
    ['seats', fork, (game) => data(game, 'GameCreated').seats.push('black'), 'seats'],
    ['heights', godFork, (game) => (resumes(game).start.position.heights[0] = '99999'), 'not a position'],
    ['card', godFork, (game) => (resumes(game).start.position.powers.white = { card: 'pan' }), 'cards'],
    ["card's state", godFork, (game) => (resumes(game).memory.morpheus = { blue: { saved: 'x' } }), 'state'],
  ])('is rejected for its %s', (_, text, change, reason) => {
    const game = JSON.parse(text);
    change(game);
    expect(load(JSON.stringify(game)).message).toContain(reason);
  });

  it('never throws, whatever value is put wherever, and what is accepted replays', () => {
    const timed = Log.of('rolit', CLOCK).play(2).resign('red').json;
    const placesIn = (value) =>
      Object.entries(value ?? {}).flatMap(([key, inner]) => [
        [value, key],
        ...(typeof inner === 'object' ? placesIn(inner) : []),
      ]);
    const odd = fc.constantFrom(
      undefined,
      null,
      -1,
      2 ** 53 - 1,
      'constructor',
      'white',
      'a1',
      '9999-12-31T23:59:59Z',
      [],
      {},
    );
    const anything = fc.oneof(odd, odd, fc.jsonValue({ maxDepth: 1 }));
    const damage = (text, at, replacement) => {
      const game = JSON.parse(text);
      const places = placesIn(game);
      const [holder, key] = places[at % places.length];
      holder[key] = replacement;
      // As a forger would, so that the checks behind these are reached.
      const { resumes: forged } = game.events?.[0]?.data ?? {};
      if (forged && game.events[3]?.data) game.events[3].data = forged.start;
      const { played, message } = load(JSON.stringify(game));
      if (!played) return typeof message === 'string';
      const rules = composeRules(catalogue, played.rules);
      const events = played.commands.flatMap((command) => command.events);
      return viewGame(fold(null, events, rules.gameType), rules.gameType, rules).status !== 'waiting';
    };
    const texts = fc.constantFrom(fork, godFork, timed, concluded, givenBack);
    expect(
      fc.check(fc.property(texts, fc.noBias(fc.nat()), anything, damage), { seed: 6, numRuns: 1000 }),
    ).toMatchObject({ failed: false, errorInstance: null });
  });
});
