import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { askBot, historyOf, playtest, review } from '@outflank/bots';
import { parse } from 'yaml';
import { catalogue, resolve } from '../../test/given';
import { quickMatch } from '../../test/random-games';

const example = (name) => parse(readFileSync(join(__dirname, `../../../../examples/rules/${name}.yaml`), 'utf8')).rules;
const rule = (written) => ({ 'rule:test': { summary: 'A test.', ...written } });
const play = (rules, ...moves) => moves.reduce((match, move) => match.play(move), quickMatch(rules));
const movesOf = (match, bot, budget) =>
  Array.from({ length: 100 }, (_, seed) => askBot(match, { bot, seed, budget }).move);
const LOSES_AT_D3 = rule({ endings: [{ when: 'at(d3) == seat', result: 'lose' }] });

it.each(['random', 'mcts'])('%s does not let sixty walls crowd out four placements', (bot) => {
  const walls = movesOf(play(example('wall')), bot, 400).filter((move) => move.startsWith('wall'));
  expect(walls.length).toBeGreaterThan(0);
  expect(walls.length).toBeLessThan(50);
});

it('seldom passes at random where it need not', () => {
  const passes = movesOf(play(example('free-pass')), 'random').filter((move) => move === 'pass');
  expect(passes.length).toBeGreaterThan(0);
  expect(passes.length).toBeLessThan(12);
});

describe.each(['greedy', 'lookahead'])('%s', (bot) => {
  it('ends a game that it leads with a second pass', () => {
    expect(askBot(play(example('free-pass'), 'f5', 'f6', 'e6', 'pass'), { bot })).toMatchObject({
      move: 'pass',
      exact: true,
    });
  });

  it('avoids a sudden loss', () => {
    expect(askBot(play(LOSES_AT_D3), { bot }).move).not.toBe('d3');
  });

  it('avoids being put out while others play on', () => {
    const [first] = play({ rolit: { players: 3 } }).choices;
    const rules = { rolit: { players: 3 }, ...rule({ endings: [{ when: `at(${first}) == seat`, result: 'lose' }] }) };
    expect(askBot(play(rules), { bot }).move).not.toBe(first);
  });

  it('does not put off a placement with an action that keeps the turn', () => {
    const rules = { anti: {}, ...rule({ actions: { wait: { do: [{ next: 'seat' }] } } }) };
    expect(askBot(play(rules), { bot }).move).not.toBe('wait');
  });

  it("counts a rule's bonus", () => {
    expect(askBot(play(rule({ bonus: 'at(e6) == seat ? 50 : 0' })), { bot }).move).toBe('e6');
  });

  it('takes no lucky draw for a certain win, and answers alike each time', () => {
    const match = play(
      rule({
        actions: { roll: { do: [{ set: 'pick([a1, h8], 1)', to: 'hole' }] } },
        endings: [
          { when: 'at(a1) == hole', result: 'win' },
          { when: 'at(h8) == hole', result: 'lose' },
        ],
      }),
    );
    const answers = Array.from({ length: 8 }, () => askBot(match, { bot }));
    expect(answers).toEqual(Array(8).fill({ ...answers[0], exact: false }));
  });
});

it('has greedy choose both placements of a turn together', () => {
  const rules = { ...example('two-discs'), ...rule({ score: 'at(f6) == seat && at(d6) == seat ? 1 : 0' }) };
  expect(askBot(play(rules, 'f5'), { bot: 'greedy' })).toMatchObject({ move: 'd6', evaluation: 1 });
});

it.each(['mcts', 'greedy', 'lookahead'])('%s tries few of hundreds of moves once its time is up', (bot) => {
  const match = play({ 'board-size': { rows: 20, columns: 20 }, ...example('wall') });
  const { gameType } = match.rules;
  let tried = 0;
  const counting = { ...gameType, play: (...args) => (tried++, gameType.play(...args)) };
  const rules = Object.create(match.rules, { gameType: { value: counting } });
  expect(match.choices).toContain(askBot({ game: match.game, rules }, { bot }, () => true).move);
  expect(tried).toBeLessThan(40);
});

it('reviews a sudden loss as the whole board, and a draw by a rule as level', () => {
  const lastOf = (match) => review(catalogue, { ...historyOf(match), budget: 20 }).plies.at(-1);
  expect(lastOf(play(LOSES_AT_D3, 'd3')).discsLost).toBeGreaterThan(55);
  const drawn = rule({
    actions: { truce: { do: [{ next: 'seat' }] } },
    endings: [{ when: 'action != "start"', result: 'draw' }],
  });
  expect(lastOf(play(drawn, 'f5'))).toMatchObject({ evaluation: 0, exact: true });
  expect(lastOf(play(drawn, 'truce'))).toMatchObject({ move: 'truce', discsLost: 0 });
});

it('counts the turns of a playtest, and tells its starts apart', () => {
  const run = (rules, bot) => playtest(catalogue, { variant: resolve(rules).value, bot, seed: 1, games: 6 });
  const { turns, plies } = run(example('two-discs'), 'random');
  expect(turns.mean).toBeLessThan(0.6 * plies.mean);
  expect(run({}, 'random').turns).toBeUndefined();

  const oneMove = rule({ bans: [{ when: 'square != f5' }], endings: [{ when: 'placed == 1', result: 'draw' }] });
  expect(run({ ...example('random-holes'), ...oneMove }, 'random').distinctGames).toBe(6);
});
