import { Match } from '@outflank/rules';
import { writtenGods } from './example-cards';
import { catalogue, resolve } from './given';
import { rows, SEATS, walk } from './walk-turn';

const isWritten = (god) => `rule:${god}` in writtenGods;

function cardFor(god, seat, { athenaMovedUp }) {
  if (god === 'none') return {};
  if (!isWritten(god)) return { [god]: { seat } };
  const state = god === 'athena' ? { state: { rose: { initial: athenaMovedUp } } } : {};
  return { [`rule:${god}`]: { ...writtenGods[`rule:${god}`], ...state, seat } };
}

function start(row) {
  const { heights, domes, gods, toMove, female } = row;
  const [blue, white] = row.workers.map((spaces) =>
    spaces.toSorted((a, b) => Number(b === female) - Number(a === female)),
  );
  const variant = resolve({
    'start-position': { heights, domes, workers: { blue, white } },
    'starting-player': { seat: SEATS[toMove] },
    ...cardFor(gods[0], 'blue', row),
    ...cardFor(gods[1], 'white', row),
  });
  expect(variant.problems).toBeUndefined();
  return Match.start(catalogue, variant.value);
}

// A stock of builds in mid-game cannot be given to a built-in god from here.
const written = rows.filter(({ gods, stock }) => gods.some(isWritten) && !stock);

it('has all ten simple gods as data', () => {
  const simple = rows.filter(({ id }) => id.startsWith('simple')).flatMap(({ gods }) => gods);
  expect([...new Set(simple)].filter(isWritten)).toHaveLength(10);
  expect(simple.filter((god) => god !== 'none' && !isWritten(god))).toEqual([]);
});

it.each(written)('gives the known turns of $id with gods that are written as data', (row) => {
  const { positions, canWin, canHandOverWin, digest } = row;
  expect(walk(start(row), SEATS[row.toMove])).toEqual({ positions, canWin, canHandOverWin, digest, deadEnds: 0 });
});
