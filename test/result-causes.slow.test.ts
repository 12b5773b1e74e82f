import { createCatalogue } from '@outflank/catalogue';
import { reversiModule } from '@outflank/reversi';
import { builtInVariants, Chance, Match, unstoredStateOf, z } from '@outflank/rules';

const WIPE_OUT = ['d3', 'c3', 'b3', 'd2', 'e1', 'd6', 'd7', 'e3', 'f4'];

const plugin = (id, more = {}) =>
  reversiModule({
    id,
    version: 1,
    summary: 'A disc on f5 wins.',
    parameters: z.strictObject({}),
    strategy: () => ({ wins: (_, { square }) => square.name === 'f5' }),
    contract: { Play: { waives: ['no-sudden-win'] } },
    ...more,
  });
const broken = () => {
  throw new Error('Broken.');
};
const catalogue = createCatalogue([plugin('test.plain'), plugin('test.broken', { explainResult: broken })]);
const variants = builtInVariants(catalogue);

const start = (name, overrides = {}) => Match.start(catalogue, variants.get(name), { overrides });
const stateOf = ({ game, rules }) => unstoredStateOf(game, rules);
const resultOf = (match, moves) => stateOf(moves.reduce((now, move) => now.play(move), match)).result;

function playedOut(from) {
  const chance = new Chance(1);
  let match = from;
  while (match.game.turn !== null) match = match.play(match.randomChoice(chance));
  return match;
}

describe('the cause of a result in Reversi', () => {
  it('is left out when the discs say it all', () => {
    const plain = {
      outcome: 'win',
      reason: 'no-moves',
      winners: ['black'],
      score: { black: 13, white: 0 },
    };
    expect(resultOf(start('standard'), WIPE_OUT)).toStrictEqual(plain);
    expect(resultOf(start('standard', { komi: { points: 0 }, 'auto-pass': {} }), WIPE_OUT)).toStrictEqual(plain);
  });

  it.each([
    [{ anti: {} }, 'The lowest score wins.'],
    [{ 'empties-to-winner': {} }, 'Black’s score includes the 51 empty squares.'],
    [{ anti: {}, komi: { points: 2.5 } }, 'The lowest score wins. White’s score includes a komi of 2.5.'],
    [{ 'score-by': { expression: 'mine * 2' } }, 'The score is the number of a player’s discs times 2.'],
    [{ 'square-values': { values: { d3: 5 } } }, 'Discs on some squares count more or less than one.'],
    [{ 'no-pass': {} }, 'The game ended because the player on turn had no move.'],
  ])('names each module that shaped the score, under %j', (rules, text) => {
    expect(resultOf(start('standard', rules), WIPE_OUT).cause).toEqual({ modules: Object.keys(rules), text });
  });

  it('names only the winning rule that held', () => {
    const rules = { 'win-when:corner': { expression: 'myCorners > 0' }, 'win-when:four': { expression: 'mine == 4' } };
    expect(resultOf(start('standard', rules), ['f5']).cause).toEqual({
      modules: ['win-when:four'],
      text: 'The last move met the winning condition “four”: the number of the mover’s discs is 4.',
    });
  });

  it.each(['test.plain', 'test.broken'])('is the summary of %s, which has no words of its own that work', (id) => {
    const cause = { modules: [id], text: `By the rule “${id}”: A disc on f5 wins.` };
    expect(resultOf(start('standard', { [id]: {} }), ['f5']).cause).toEqual(cause);
  });

  it.each([
    [{}, -1, [1, 2, 2]],
    [{ anti: {} }, 1, [1, 1, 3]],
  ])('places the seats of Rolit under %j, ties alike, and the one that resigned last', (rules, order, places) => {
    const opened = start('rolit', rules);
    const seat = opened.rules.seats[1];
    const { out, result } = stateOf(playedOut(opened.take({ type: 'Resign', actor: null, seat })));
    expect([out, result.places[seat]]).toEqual([{ [seat]: 'resigned' }, 4]);
    const others = opened.rules.seats.filter((each) => each !== seat);
    others.sort((a, b) => order * (result.score[a] - result.score[b]));
    expect(others.map((each) => result.places[each])).toEqual(places);
  });
});

describe('the cause of a result in Santorini', () => {
  const dealt = (cards, heights, domes = [], blue = ['a1']) =>
    start('santorini', {
      ...cards,
      'start-position': {
        heights: ['33330', '00000', '00000', '00000', heights],
        domes,
        workers: { blue, white: ['e3'] },
      },
    });
  const [blue, white] = [{ seat: 'blue' }, { seat: 'white' }];
  const TOWERS = ['a5', 'b5', 'c5', 'd5'];

  it.each([
    [[], 'Blue stepped up to level 3, on b1.', dealt({ pan: blue }, '23000'), ['move a1 b1']],
    [['pan'], 'Pan wins by stepping down', dealt({ pan: blue }, '20000'), ['move a1 b1']],
    [['eros'], 'Eros wins by stepping beside', dealt({ eros: blue }, '01100', [], ['a1', 'c1']), ['move a1 b1']],
    [['chronus'], 'five complete towers', dealt({ chronus: white }, '00300', TOWERS), ['move a1 b1', 'dome c1']],
    [
      ['chronus'],
      'five complete towers',
      dealt({ chronus: blue, hera: white }, '23300', TOWERS),
      ['move a1 b1', 'dome c1'],
    ],
    [[], 'Blue had no way to move and then build.', dealt({}, '00000', ['a2', 'b2', 'b1']), []],
  ])('names %j, and says %j', (modules, text, match, moves) => {
    expect(resultOf(match, moves).cause).toEqual({ modules, text: expect.stringContaining(text) });
  });
});
