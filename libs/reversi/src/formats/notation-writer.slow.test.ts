import { NO_METADATA } from '@outflank/records';
import { Chance } from '@outflank/rules';
import fc from 'fast-check';
import { asPlayed, imported, play, recordsIn, WIPEOUT } from '../../test/notations';
import { quickMatch, randomGame } from '../../test/random-games';
import { ggf } from './ggf';
import { pgn } from './pgn';
import { byScore, byWinner } from './recorded-result';
import { toPortableGame } from './portable-game';
import { sgf } from './sgf';
import { recordRules } from './settings';

const SMALL = { 'board-size': { rows: 4, columns: 4 } };
const MINI = { 'board-size': { rows: 6, columns: 6 } };
const CUT_CORNERS = ['a1', 'b1', 'a2', 'i1', 'j1', 'j2', 'a9', 'a10', 'b10', 'j9', 'i10', 'j10'];
const OCTAGON = { 'board-size': { rows: 10, columns: 10 }, holes: { squares: CUT_CORNERS } };
const ANYWHERE = [{}, { 'auto-pass': {} }, { 'empties-to-winner': {} }];
const SET_UPS = [
  { ...SMALL, 'starting-player': { seat: 'white' } },
  { ...SMALL, komi: { points: -2.5 }, 'empties-to-winner': {} },
  { ...MINI, 'parallel-start': {} },
  { 'start-position': { board: ['XO..', '....', '....', '.XO.'] } },
];
const HELD = {
  pgn: ANYWHERE,
  ggf: [...ANYWHERE, ...SET_UPS, OCTAGON, { ...SMALL, anti: {} }, { ...SMALL, anti: {}, komi: { points: 0.5 } }],
  sgf: [...ANYWHERE, ...SET_UPS, { 'board-size': { rows: 4, columns: 17 } }],
};

const METADATA = {
  players: { black: 'Zoë', white: 'Bo' },
  ratings: { black: 1500.25, white: 900 },
  site: 'Club',
  tournament: 'Open',
  playedOn: '2025-01-30',
};
const recorded = (fields, leaveOpen = false) =>
  play({ ...recordRules(), ...NO_METADATA, ...METADATA, moves: WIPEOUT, ...fields }, leaveOpen).played;

describe.each([pgn, ggf, sgf])('$id', ({ id, writer }) => {
  function readBack(played, leaveOpen = false) {
    expect(writer.objection(played)).toBeNull();
    const { games, ...complaints } = imported(writer.write(played), leaveOpen);
    expect({ games: games.length, ...complaints }).toEqual({ games: 1, faults: [], warnings: [] });
    return games[0];
  }

  it.each(HELD[id])('reads back the settings, the moves and the winner of random games under %j', (rules) => {
    const check = (seed) => {
      const played = asPlayed(randomGame(rules, seed));
      const again = readBack(played);
      expect(toPortableGame(again)).toEqual(toPortableGame(played));
      expect(again.game.result.winners).toEqual(played.game.result.winners);
    };
    fc.assert(fc.property(fc.nat(), check), { seed: 6, numRuns: 6 });
  });

  it.each(['2025-01-30', '1985', null])('reads back the metadata of a game played on %s', (playedOn) => {
    const [record] = recordsIn(writer.write(recorded({ playedOn })));
    expect(record).toMatchObject({ ...METADATA, playedOn, tournament: id === 'ggf' ? null : 'Open' });
  });

  it.each([
    ['claimed', ['white'], { pgn: '[Termination "abandoned"]', ggf: 'RE[-64.000:t]', sgf: 'RE[W+F]' }],
    ['awarded', ['white'], { pgn: '[Termination "adjudication"]', ggf: 'CO[Result: 0-1]', sgf: 'RE[W+]' }],
    ['aborted', [], { pgn: '[Result "*"]', ggf: 'RE[?]', sgf: 'B[f5]' }],
  ])('says that a game was %s, and reads back who won', (reason, winners, marks) => {
    const open = recorded({ moves: ['f5'] }, true);
    const result = { outcome: winners.length > 0 ? 'win' : 'void', reason, winners, score: null };
    const played = { ...open, game: { ...open.game, result } };
    expect(writer.write(played)).toContain(marks[id]);
    expect(readBack(played).game.result).toMatchObject({ outcome: result.outcome, winners });
  });

  it.each([
    ['resigned', byWinner('', 'white', 'resigned')],
    ['lost on time', byWinner('', 'black', 'timeout')],
    ['given a score', byScore('', { black: 20, white: 44 })],
    ['abandoned', null],
  ])('reads back the result of a game that was %s', (_, result) => {
    const played = recorded({ moves: ['f5', 'd6'], result });
    expect(readBack(played).game.result).toEqual(played.game.result);
  });

  it.each(['black', 'white', null])('reads back %s as the winner of a game that has no score', (winner) => {
    const played = recorded({ moves: ['f5'], result: byWinner('', winner, 'recorded') });
    expect(readBack(played).game.result).toEqual({ ...played.game.result, score: null });
  });

  it.each([[[]], [['f5']]])('writes a game that is still running after %j', (moves) => {
    expect(readBack(recorded({ moves }, true), true).game).toMatchObject({ status: 'playing', ply: moves.length });
  });

  it('writes an aborted game with no result', () => {
    const match = quickMatch().play('f5');
    const played = { ...asPlayed(match), game: match.take({ type: 'Void', actor: null }).game };
    expect(readBack(played).game.result.outcome).toBe('void');
  });

  it('keeps any name inside its field', () => {
    const pieces = [...']["\\{}();\n\r\u2028%', ';)', '(;GM[', '[Event "', 'B[a1]', 'é'];
    const names = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => `a${parts.join('')}`);
    const harmless = expect.not.stringMatching(/[[\]]|;\)|\(;/);
    const played = recorded({});
    const check = (black) => {
      const records = recordsIn(writer.write({ ...played, players: { black, white: 'Bo' } }).repeat(2));
      const kept = id === 'ggf' ? harmless : black.replace(/\s+/g, ' ').trim();
      expect(records).toMatchObject(Array(2).fill({ players: { black: kept, white: 'Bo' }, moves: WIPEOUT }));
    };
    fc.assert(fc.property(names, check), { seed: 6, numRuns: 200 });
  });

  it('reads the same games however the text was saved', () => {
    const text = writer.write(recorded({})).repeat(2);
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    const gist = (content) => JSON.stringify(recordsIn(content)).toLowerCase();
    const copies = [
      ...[`\ufeff${text}`, `My games (2025)\n\n${text}`, text.toUpperCase(), text.toLowerCase(), text.trimEnd()],
      ...['\r\n', '\r', '\n\n', ' \n\t'].map((end) => text.replaceAll('\n', end)),
      ...[utf16, Buffer.from(utf16).swap16(), Buffer.from(text, 'latin1')],
    ];
    expect(recordsIn(text)).toHaveLength(2);
    expect(copies.map(gist)).toEqual(copies.map(() => gist(text)));
  });

  it('rejects every prefix of a file that loses a move', () => {
    const text = writer.write(asPlayed(randomGame({}, 1)));
    const lastMove = [...text.matchAll(id === 'sgf' ? /\[..\]/g : /[a-h][1-8]/g)].at(-1).index;
    const prefixes = Array.from({ length: lastMove + 2 }, (_, length) => text.slice(0, length));
    const isTaken = (prefix) => recordsIn(prefix).length > 0;
    expect(prefixes.filter(isTaken)).toEqual([]);
    const first = writer.write(recorded({}));
    const isSilent = (prefix) => imported(first + prefix).faults.length === 0;
    expect(prefixes.slice(1, 40).filter(isSilent)).toEqual([]);
  });

  it('reports any damage, and never throws', () => {
    const whole = Buffer.from(writer.write(recorded({})) + writer.write(asPlayed(randomGame(HELD[id].at(-1), 2))));
    const check = (seed) => {
      const chance = new Chance(seed);
      const anywhere = () => chance.below(whole.length);
      const bytes = Buffer.concat([
        whole.subarray(0, anywhere()),
        whole.subarray(anywhere(), chance.pick([anywhere(), undefined])),
      ]);
      for (let left = chance.below(4); left > 0; left--)
        bytes[anywhere()] = chance.pick([chance.below(256), whole[anywhere()]]);
      expect(Object.values(imported(bytes)).flat()).not.toEqual([]);
    };
    fc.assert(fc.property(fc.nat(), check), { seed: 6, numRuns: 300 });
  });
});

const movesOf = (seed) => toPortableGame(asPlayed(randomGame({}, seed))).plies.map(({ move }) => move);

it('keeps the moves, the mark of the opening and the result through any chain of formats, and invents no score', () => {
  const results = fc.oneof(
    fc.constant(null),
    fc.constantFrom('black', 'white', null).map((winner) => byWinner('', winner, 'recorded')),
    fc
      .tuple(fc.constantFrom('black', 'white'), fc.constantFrom('resigned', 'timeout'))
      .map((how) => byWinner('', ...how)),
    fc.integer({ min: 33, max: 64 }).map((white) => byScore('', { black: 64 - white, white })),
  );
  const chains = fc.array(fc.constantFrom(pgn, ggf, sgf), { minLength: 2, maxLength: 4 });
  const gist = (played) => ({
    squares: toPortableGame(played).plies.filter(({ move }) => move !== 'pass'),
    opening: played.game.setup.source.opening,
    result: played.game.result,
  });
  const check = (seed, unplayed, result, opening, chain) => {
    const played = recorded({ moves: movesOf(seed).slice(0, -unplayed), result, opening });
    const last = chain.reduce((now, { writer }) => imported(writer.write(now)).games[0], played);
    expect(gist(last)).toEqual(gist(played));
  };
  const openings = fc.constantFrom('xot', undefined);
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 40 }), results, openings, chains, check), {
    seed: 6,
    numRuns: 40,
  });
});

describe('for other programs', () => {
  const withPass = () =>
    asPlayed(
      ['d3', 'c3', 'b3', 'b2', 'f5', 'a3', 'a1', 'c1', 'pass'].reduce((now, move) => now.play(move), quickMatch()),
    );

  it('writes SGF with squares and no pass, as Edax and Quarry read it', () => {
    const text = sgf.writer.write(withPass());
    expect(text).toContain('AB[e4][d5]AW[d4][e5]');
    expect(text).toContain(';B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1])');
  });

  it('gives no number to a last pass in PGN', () => {
    expect(pgn.writer.write(withPass())).toContain('4. a1 c1 -- *');
  });

  it('writes only the properties and suffixes of GGF that NBoard and ntest know', () => {
    const fields = { players: { black: 'A\u202eda' }, opening: 'xot', result: byWinner('', null, 'agreed') };
    const played = recorded({ ...fields, moves: WIPEOUT.slice(0, 8) });
    const text = ggf.writer.write(played);
    expect(text.replace(/(?:GM|PC|DT|PB|PW|RB|RW|TY|BO|CO|B|W)\[.*?\]/g, '')).toBe('(;RE[+0.000];)\n');
    expect(recordsIn(text)).toMatchObject([{ ...fields, result: { winner: null, reason: 'agreed', score: null } }]);
  });

  it('gives a komi in GGF the two bids whose mean it is', () => {
    const match = quickMatch({ komi: { points: -2.5 } }).play('f5');
    expect(ggf.writer.write(asPlayed(match))).toContain('TY[8k]KB[f5/-2.5]KW[f5/-2.5]KM[-2.5]');
  });
});

it.each([
  ['pgn', { torus: {} }, 'the rule `torus`'],
  ['pgn', MINI, 'a board other than 8 by 8'],
  ['pgn', { 'parallel-start': {} }, 'a start other than the usual one'],
  ['pgn', { 'starting-player': { seat: 'white' } }, 'a game in which White moves first'],
  ['pgn', { komi: { points: 1 } }, 'komi'],
  ['pgn', { anti: {} }, 'the rule `anti`'],
  ['ggf', { 'board-size': { rows: 4, columns: 6 } }, 'a board that is neither a whole square nor the octagon'],
  ['ggf', { holes: { squares: ['a1'] } }, 'a board that is neither a whole square nor the octagon'],
  ['sgf', OCTAGON, 'a board with holes'],
  ['sgf', { anti: {} }, 'the rule `anti`'],
])('%s cannot hold %j', (id, rules, objection) => {
  expect({ pgn, ggf, sgf }[id].writer.objection(asPlayed(quickMatch(rules)))).toBe(objection);
});

it('will not write a game whose winner the empty squares would change', () => {
  const match = WIPEOUT.reduce((now, move) => now.play(move), quickMatch({ komi: { points: 20 } }));
  expect(ggf.writer.objection(asPlayed(match))).toContain('empty squares');
});
