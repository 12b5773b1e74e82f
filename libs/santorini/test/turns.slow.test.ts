import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Catalogue, Match } from '@outflank/rules';
import { readJsonLines } from '../../../test/json-lines';
import { santorini } from '../src';
import { dealt, resolve } from './given';

const SEATS = ['blue', 'white'];

/** A start position begins every card fresh, so the rows that are in mid-game change what fresh means. */
function catalogueFor({ athenaMovedUp, stock = 0 }) {
  const states = { athena: { climbed: athenaMovedUp }, morpheus: { saved: stock } };
  const midGame = (module) => ({
    ...module,
    strategy: (parameters, self) => {
      const [[slot, { power }]] = Object.entries(module.strategy(parameters, self));
      return { [slot]: { self, power: { ...power, fresh: states[module.id] } } };
    },
  });
  return new Catalogue([
    { ...santorini, modules: santorini.modules.map((module) => (module.id in states ? midGame(module) : module)) },
  ]);
}

function start(row) {
  const { heights, domes, gods, toMove, female } = row;
  const [blue, white] = row.workers.map((spaces) =>
    spaces.toSorted((a, b) => Number(b === female) - Number(a === female)),
  );
  const catalogue = catalogueFor(row);
  const rules = {
    'start-position': { heights, domes, workers: { blue, white } },
    'starting-player': { seat: SEATS[toMove] },
    ...dealt(...gods.map((god) => (god === 'none' ? null : god))),
  };
  return Match.start(catalogue, resolve(rules, catalogue).value);
}

function lineOf({ heights, domes, workers, powers }, mover) {
  const team = (seat) => workers[seat].map((space) => (space === powers[seat]?.female ? `${space}f` : space)).sort();
  return [heights.join(''), domes, ...SEATS.map(team), Number(powers[mover]?.climbed ?? false)].join('|');
}

/** Takes every legal move and pass, under every contract, until the turn is over. */
function walk(first, mover) {
  const lines = new Set();
  const winners = new Set();
  const keyOf = ({ game: { position } }) => {
    const { board, stage, soFar } = position;
    return JSON.stringify([
      board,
      stage,
      soFar.climbed,
      soFar.descended,
      soFar.built.toSorted(),
      soFar.forced,
      stage.phase === 'second-step' && soFar.step,
    ]);
  };
  const states = new Map(first.game.turn ? [[keyOf(first), { match: first, before: [] }]] : []);
  const ending = new Set();
  for (const state of states.values()) {
    for (const move of state.match.choices) {
      const match = state.match.play(move);
      const { turn, result, position, memory } = match.game;
      if (turn === mover) {
        const key = keyOf(match);
        if (!states.has(key)) states.set(key, { match, before: [] });
        states.get(key).before.push(state);
        continue;
      }
      ending.add(state);
      if (result?.reason === 'win-condition') winners.add(result.winners[0]);
      else lines.add(lineOf(santorini.view(position, SEATS, memory), mover));
    }
  }
  for (const state of ending) for (const earlier of state.before) ending.add(earlier);
  return {
    positions: lines.size,
    canWin: winners.delete(mover),
    canHandOverWin: winners.size > 0,
    digest: createHash('sha256')
      .update([...lines].sort().join('\n'))
      .digest('hex')
      .slice(0, 16),
    deadEnds: states.size - ending.size,
  };
}

const rows = readJsonLines(join(__dirname, 'data', 'turns.jsonl'));

it('has all the known positions', () => {
  expect(rows).toHaveLength(697);
});

it.each(rows)('offers exactly the known turns, and no dead end, in $id', (row) => {
  const { positions, canWin, canHandOverWin, digest } = row;
  expect(walk(start(row), SEATS[row.toMove])).toEqual({ positions, canWin, canHandOverWin, digest, deadEnds: 0 });
});
