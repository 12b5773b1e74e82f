import { askBot, resolveBot } from '@outflank/bots';
import { builtInVariants, Catalogue, Chance, Match, z } from '@outflank/rules';
import { marginAfter, matchAt, quickMatch, randomGame, randomBoard, turnsOf } from '../../test/random-games';
import { Position, reversi, reversiModule, solve } from '..';

const rows = Position.start().toRows();

it.each([
  [{}, 'strong'],
  [{ 'board-size': { rows: 8, columns: 8 } }, 'strong'],
  [{ 'start-position': { board: rows }, 'starting-player': { seat: 'white' } }, 'strong'],
  [{ clock: { initialSeconds: 60, incrementSeconds: 1 }, 'auto-pass': {}, 'empties-to-winner': {} }, 'strong'],
  [{ handicap: { seat: 'white', corners: 2 }, 'parallel-start': {} }, 'strong'],
  [{ 'random-start': { discs: 12 } }, 'strong'],
  [{ 'start-position': { board: rows.with(0, '_.......') } }, 'mcts'],
  [{ 'start-position': { board: rows.with(0, 'R.......') } }, 'mcts'],
  [{ 'board-size': { rows: 4, columns: 16 } }, 'mcts'],
  [{ holes: { squares: ['a1'] } }, 'mcts'],
  [{ anti: {} }, 'mcts'],
  [{ torus: {} }, 'mcts'],
  [{ komi: { points: 2 } }, 'mcts'],
  [{ 'no-pass': {} }, 'mcts'],
  [{ 'free-opening': {} }, 'mcts'],
  [{ 'place-anywhere': {} }, 'mcts'],
  [{ rolit: { players: 2 } }, 'mcts'],
  [{ 'fixed-squares': { squares: ['c3'] } }, 'mcts'],
  [{ 'flip-directions': { directions: 'orthogonal' } }, 'mcts'],
  [{ 'square-values': { values: { a1: 5 } } }, 'mcts'],
  [{ 'forbid-when': { expression: 'isCorner', message: 'No.' } }, 'mcts'],
  [{ 'win-when': { expression: 'myCorners > 2' } }, 'mcts'],
])('under %j, the bot that plays is %s', (rules, id) => {
  const match = quickMatch(rules);
  const { bot, move } = askBot(match, { bot: 'strong', budget: 50 });
  expect(bot.id).toBe(id);
  expect(match.choices).toContain(move);
});

it('judges a plugin by what it puts in the slots', () => {
  const standsIn = (strategy) => {
    const spec = { id: 'acme.x', version: 1, summary: 'X.', parameters: z.strictObject({}), contract: {} };
    const catalogue = new Catalogue([reversi], [reversiModule({ ...spec, strategy: () => strategy })]);
    const { rules } = Match.start(catalogue, builtInVariants(catalogue).get('standard'), {
      overrides: { 'acme.x': {} },
    });
    return resolveBot(rules, 'strong').id;
  };
  expect(standsIn({ stuck: 'auto-pass' })).toBe('strong');
  expect(standsIn({ empties: ({ black, white }, empties) => ({ black, white: white + empties }) })).toBe('mcts');
});

it.each([[{}], [{ 'empties-to-winner': {} }]])('solves endings as the general rules do under %j', (rules) => {
  const chance = new Chance(5);
  const matches = Array.from({ length: 120 }, (_, index) =>
    matchAt(randomBoard(chance, 8, 8, 1 + (index % 7)), chance.pick(['black', 'white']), rules),
  ).filter(({ game }) => game.turn !== null);
  expect(matches.length).toBeGreaterThan(100);
  for (const match of matches) {
    const margins = Object.fromEntries(match.choices.map((move) => [move, marginAfter(match, move)]));
    const best = Math.max(...Object.values(margins));
    const { move, evaluation, exact } = askBot(match, { bot: 'strong' });
    expect([margins[move], evaluation, exact]).toEqual([best, best, true]);
  }
});

it('gives a longer ending the margin of its best reply, all the way down', () => {
  for (let seed = 0; seed < 12; seed++) {
    const scoreOf = ({ game }, toMove = game.turn) => solve({ board: game.position.board, toMove }).score;
    for (const match of turnsOf(randomGame({}, seed)).filter(({ game }) => game.position.board.count('.') < 14)) {
      const other = match.game.turn === 'black' ? 'white' : 'black';
      expect(scoreOf(match)).toBe(Math.max(...match.choices.map((move) => 0 - scoreOf(match.play(move), other))));
    }
  }
});

it('refuses to solve a board of 64 squares that is not 8 by 8', () => {
  const board = Position.fromRows(['XO.'.padEnd(16, 'X'), ...Array(3).fill('X'.repeat(16))]);
  expect(() => solve({ board, toMove: 'black' })).toThrow(/Only 8x8/);
});

it('has a legal move even when told to stop at once, and does not call it exact', () => {
  const match = turnsOf(randomGame({}, 1)).at(-12);
  const { move, exact } = askBot(match, { bot: 'strong' }, () => true);
  expect([match.choices.includes(move), exact]).toEqual([true, false]);
});

it('beats lookahead with either colour, on a small budget', () => {
  for (const seat of ['black', 'white']) {
    let match = quickMatch();
    while (match.game.turn !== null)
      match = match.play(askBot(match, { bot: match.game.turn === seat ? 'strong' : 'lookahead', budget: 200 }).move);
    expect(match.game.result.winners).toEqual([seat]);
  }
});
