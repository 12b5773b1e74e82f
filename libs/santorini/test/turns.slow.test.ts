import { Catalogue, Match } from '@outflank/rules';
import { santorini } from '../src';
import { dealt, resolve } from './given';
import { rows, SEATS, walk } from './walk-turn';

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

it('has all the known positions', () => {
  expect(rows).toHaveLength(697);
});

it.each(rows)('offers exactly the known turns, and no dead end, in $id', (row) => {
  const { positions, canWin, canHandOverWin, digest } = row;
  expect(walk(start(row), SEATS[row.toMove])).toEqual({ positions, canWin, canHandOverWin, digest, deadEnds: 0 });
});
