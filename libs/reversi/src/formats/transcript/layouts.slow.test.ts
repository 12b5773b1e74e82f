import fc from 'fast-check';
import { entriesIn, imported } from '../../../test/notations';
import { randomGame } from '../../../test/random-games';
import { STARTS } from '../infer-start';
import { turnsAfter } from '../legal-reach';
import { toPortableGame } from '../portable-game';

const GAMES = Array.from({ length: 40 }, (_, seed) => {
  const side = [10, 6][seed] ?? 8;
  const match = randomGame({ 'board-size': { rows: side, columns: side } }, seed);
  const played = { rules: match.rules.resolved, commands: match.steps.map(({ last }) => last), game: match.game };
  const { plies } = toPortableGame(played);
  const { black, white } = match.game.result.score;
  return { plies: plies.map(({ move }, at) => ({ move, side: at % 2 ? '-' : '+' })), score: `${black}-${white}` };
});

const placed = (plies) => plies.filter(({ move }) => move !== 'pass');
const squaresOf = (plies) => placed(plies).map(({ move }) => move);
const written = (plies, pass) => plies.map(({ move }) => (move === 'pass' ? pass : move));
const inPairs = (moves, mark) => moves.map((move, at) => (at % 2 ? move : `${at / 2 + 1}${mark} ${move}`)).join(' ');

const STYLES = {
  packed: (plies) => squaresOf(plies).join(''),
  packedWithPasses: (plies) => written(plies, '--').join(''),
  spaced: (plies) => written(plies, 'pass').join(' '),
  commas: (plies) => squaresOf(plies).join(', '),
  dashes: (plies) => squaresOf(plies).join('-'),
  pairs: (plies) => inPairs(written(plies, '--'), '.'),
  barePairs: (plies) => inPairs(written(plies, 'PA'), ''),
  numbered: (plies) =>
    squaresOf(plies)
      .map((move, at) => `${at + 1}.${move}`)
      .join(' '),
  signed: (plies) =>
    placed(plies)
      .map(({ move, side }) => side + move)
      .join(''),
};

const atWidth = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'g'));
const WRAPS = {
  atWidth,
  atSpaces: (text, width) =>
    text.includes(' ') ? text.match(new RegExp(`\\S.{0,${width}}(?= |$)|\\S+`, 'g')) : atWidth(text, width),
  byMove: (text) => text.match(/(?:\d+\.? ?)?[+-]?(?:[a-j]\d+|pass|PA|--|\?\?)(?: \d+-\d+$)?/g),
  byNumber: (text) => text.split(/ (?=\d+\.)/),
};
const fullWidth = (text) => text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
const SAVED = [(text) => text, (text) => `\ufeff${text.toUpperCase().replaceAll('\n', '\r\n')}`, fullWidth];

const cut = ({ plies }, length) => ({
  plies: plies.slice(0, plies.slice(0, length).findLastIndex(({ move }) => move !== 'pass') + 1),
});
const whole = fc.constantFrom(...GAMES);
const game = fc.oneof(
  whole,
  fc.tuple(whole, fc.integer({ min: 12, max: 58 })).map(([each, length]) => cut(each, length)),
);
const layout = fc.record({
  style: fc.constantFrom(...Object.keys(STYLES)),
  wrap: fc.constantFrom(...Object.keys(WRAPS)),
  width: fc.integer({ min: 5, max: 100 }),
  between: fc.constantFrom('\n', '\n\n'),
  hasScore: fc.boolean(),
  save: fc.constantFrom(...SAVED),
});

function laidOut(games, { style, wrap, width, between, hasScore, save }) {
  const line = ({ plies, score }) => STYLES[style](plies) + (hasScore && score ? ` ${score}` : '');
  return save(`${games.map((each) => WRAPS[wrap](line(each), width).join('\n')).join(between)}\n`);
}

const isLegal = (squares) => turnsAfter(STARTS, squares).length > 0;
const squaresIn = (entries) =>
  entries.flatMap(({ record }) => (record ? [record.moves.filter((move) => move !== 'pass')] : []));

it('reads the same games back from any layout', () => {
  const check = (games, chosen) => {
    const entries = entriesIn(laidOut(games, chosen));
    expect(entries.filter(({ kind }) => kind === 'fault')).toEqual([]);
    expect(squaresIn(entries)).toEqual(games.map(({ plies }) => squaresOf(plies)));
  };
  fc.assert(fc.property(fc.array(game, { minLength: 1, maxLength: 4 }), layout, check), { seed: 19, numRuns: 600 });
});

it('plays a wrapped game to its end, with its passes, movers and score', () => {
  const check = (each, chosen) => {
    const { games, faults } = imported(laidOut([each], chosen));
    expect([games.map((played) => played.game.result.reason), faults]).toEqual([['no-moves'], []]);
  };
  fc.assert(fc.property(whole, layout, check), { seed: 19, numRuns: 60 });
});

it('rejects all of a game with one wrong, damaged or missing move, and keeps the games beside it', () => {
  const wrong = fc.constantFrom('??', 'a1', 'f5', 'd3', 'c4', 'e6', 'd6', 'h7', null);
  const check = ([before, damaged, after], chosen, place, move) => {
    const at = place % damaged.plies.length;
    const plies = damaged.plies.toSpliced(at, 1, ...(move ? [{ ...damaged.plies[at], move }] : []));
    fc.pre(move === '??' || !isLegal(squaresOf(plies)));
    const text = laidOut([before, { plies }, after], chosen);
    const entries = entriesIn(text);
    const [first, last] = [squaresOf(before.plies), squaresOf(after.plies)];
    // A game that is wrong in its opening may be taken for more of an unfinished one right above it.
    const isClear = at >= 4 || before.score !== undefined || chosen.between === '\n\n';
    expect(isClear ? [[first, last]] : [[first, last], [last]]).toContainEqual(squaresIn(entries).filter(isLegal));
  };
  const games = fc.tuple(game, game, game);
  fc.assert(fc.property(games, layout, fc.nat(), wrong, check), { seed: 19, numRuns: 400 });
});

it('keeps short openings apart, one to a line', () => {
  const check = (games, length) => {
    const lines = games.map((each) => squaresOf(cut(each, length).plies));
    expect(squaresIn(entriesIn(lines.map((line) => `${line.join('')}\n`).join('')))).toEqual(lines);
  };
  const games = fc.array(fc.constantFrom(...GAMES.slice(2)), { minLength: 3, maxLength: 30 });
  fc.assert(fc.property(games, fc.integer({ min: 1, max: 10 }), check), { seed: 19, numRuns: 300 });
});
