import { Chance, Match } from '@outflank/rules';
import { writtenGods } from './example-cards';
import { catalogue, dealt, resolve } from './given';
import { lateGame } from './late-game';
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

describe.each([
  ['three', { 'three-players': {} }, 3, { owners: ['blue', 'white', 'orange'] }],
  ['teams', { teams: {} }, 4, {}],
  ['another board', { 'board-size': { rows: 4, columns: 7 } }, 2, { rows: 4, columns: 7 }],
])('for %s', (_, setting, players, board) => {
  // The written Hypnus compares a worker with all of `theirWorkers`, which among three are not all its fellows.
  const ids = Object.keys(writtenGods)
    .map((key) => key.slice('rule:'.length))
    .filter((id) => id !== 'hypnus' || players !== 3);

  it.each(ids)('has the written %s play as the built-in one does', (god) => {
    for (const seed of [0, 1, 2].map((game) => 3 * ids.indexOf(god) + game)) {
      const chance = new Chance(seed);
      // Hypnus is too costly beside Hermes and two more cards.
      const left = ids.filter((other) => other !== god && other !== 'hermes' && other !== 'hypnus');
      const others = Array.from({ length: players - 1 }, () => left.splice(chance.below(left.length), 1)[0]);
      const coded = dealt(...others.toSpliced(seed % players, 0, god));
      const asData = Object.fromEntries(
        Object.entries(coded).map(([id, { seat }]) => [`rule:${id}`, { ...writtenGods[`rule:${id}`], seat }]),
      );
      let matches = [coded, asData].map((cards) =>
        Match.start(catalogue, resolve({ ...setting, ...cards, ...lateGame(seed, board) }).value),
      );
      const seen = ({ choices, game, view: { position } }) => ({
        choices: choices.toSorted(),
        turn: game.turn,
        winners: game.result?.winners,
        board: [position.heights, position.domes, position.workers],
      });
      for (let ply = 0; ply < 30 && matches[0].game.turn !== null; ply++) {
        const move = matches[0].randomChoice(chance);
        matches = matches.map((match) => match.play(move));
        expect(seen(matches[1])).toEqual(seen(matches[0]));
      }
    }
  });
});
