// Seeded matches between bots. Each opening is played twice, with the seats swapped.
// Usage: npm run build && node libs/bots/test/match-benchmark.js [games] [standard] [anti] [torus] [santorini]
// BOT:RULE, such as mcts:wall, plays that bot against random under a rule in examples/rules.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { parse } = require('yaml');

const built = (library) => require(join(__dirname, '../../../dist/libs', library, 'src'));
const { askBot, BUDGETS } = built('bots');
const { builtInVariants, Catalogue, Chance, Match, resolveVariant, seedFor } = built('rules');

const catalogue = new Catalogue([built('reversi').reversi, built('santorini').santorini]);
const SEED = 1;
const MCTS = { bot: 'mcts', against: 'random', target: 0.85, budget: BUDGETS.live };
const MATCHES = {
  // Neither of these bots varies its play, so the openings must.
  standard: { bot: 'strong', against: 'lookahead', target: 0.95, milliseconds: 100, randomPlies: 4 },
  torus: MCTS,
  // A part of the usual budget is enough for these, and saves much time.
  anti: { ...MCTS, budget: BUDGETS.live / 5 },
  santorini: { ...MCTS, budget: BUDGETS.live / 10 },
};

function houseRule(name) {
  const [bot, rule] = name.split(':');
  const definition = parse(readFileSync(join(__dirname, `../../../examples/rules/${rule}.yaml`), 'utf8'));
  const variant = resolveVariant(catalogue, definition, builtInVariants(catalogue)).value;
  return { bot, against: 'random', target: 0.6, budget: BUDGETS.live / 10, variant };
}

function playMatch(name, games) {
  const settings = MATCHES[name] ?? houseRule(name);
  const { bot, against, target, budget, milliseconds = Infinity, randomPlies = 0 } = settings;
  const { variant = builtInVariants(catalogue).get(name) } = settings;
  const counts = { won: 0, drawn: 0, lost: 0 };
  const times = [];
  for (let game = 0; game < games; game++) {
    const seed = seedFor(SEED, game >> 1);
    const chance = new Chance(seed);
    let match = Match.start(catalogue, variant, { seed });
    const seat = match.rules.seats[game % 2];
    while (match.game.ply < randomPlies) match = match.play(match.randomChoice(chance));
    while (match.game.turn !== null) {
      const mine = match.game.turn === seat;
      const [start, cpu] = [performance.now(), process.cpuUsage()];
      const { move } = mine
        ? askBot(match, { bot, seed, budget }, () => performance.now() - start >= milliseconds)
        : askBot(match, { bot: against, seed });
      if (mine) times.push(Object.values(process.cpuUsage(cpu)).reduce((user, system) => user + system) / 1000);
      match = match.play(move);
    }
    const { winners } = match.game.result;
    counts[winners.length === 0 ? 'drawn' : winners.includes(seat) ? 'won' : 'lost']++;
  }
  const met = counts.won >= target * games;
  if (!met) process.exitCode = 1;
  const mean = Math.round(times.reduce((a, b) => a + b) / times.length);
  return { bot, against, ...counts, 'CPU ms a move': mean, 'target met': met };
}

const [games = 100, ...names] = process.argv.slice(2);
const chosen = names.length > 0 ? names : Object.keys(MATCHES);
console.table(Object.fromEntries(chosen.map((name) => [name, playMatch(name, Number(games))])));
