import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { entriesIn, play, recordsIn } from '../../../test/notations';
import { randomGame } from '../../../test/random-games';

const GAMES = Array.from({ length: 12 }, (_, seed) => {
  const { steps, game } = randomGame(seed % 4 === 3 ? { 'board-size': { rows: 6, columns: 6 } } : {}, seed);
  const moves = steps.flatMap(({ last }) => last.events.flatMap(({ data }) => data.square ?? []));
  return { moves, winner: game.result.winners[0] ?? null };
});

const HEADERS = [
  ['Black', 'White', 'Date', 'Winner', 'Moves', 'Notes'],
  ['black_player', 'white_player', 'played_on', 'winner', 'game_moves', 'id'],
  ['NERO', 'BIANCO', 'DATA', 'VINCITORE', 'MOSSE', 'NOTE'],
  ['Negras', 'Blancas', 'Fecha', 'Ganador', 'Jugadas', 'Notas'],
  ['Zwart', 'Wit', 'Datum', 'Winnaar', 'Zetten', 'Ronde'],
];
const name = fc.constantFrom('Ann', 'Lee, Bo', 'Cy "Ace" D', 'a;b|c', '山田', '=sum', 'B2', 'Total');
const row = fc.record({
  game: fc.constantFrom(...GAMES),
  length: fc.constantFrom(6, 21, 60, 60),
  black: name,
  white: name,
  note: fc.constantFrom('', '3', 'good,\n"close"; f5|x', 'a\tb'),
});
const tables = fc.record({
  rows: fc.array(row, { minLength: 1, maxLength: 6 }),
  header: fc.constantFrom(...HEADERS),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
  title: fc.constantFrom('', '\ufeff', 'Club night; round 2, B1\n\n'),
  between: fc.constantFrom('', ' ', ', ', '-', '\n'),
  isCoded: fc.boolean(),
  options: fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    record_delimiter: fc.constantFrom('\n', '\r\n'),
    quoted: fc.boolean(),
  }),
});

function textOf({ rows, header, order, title, between, isCoded, options }) {
  // A 0 beside only 1s might mean a side.
  const mayCode = rows.every(({ game }) => game.winner !== null) || rows.some(({ game }) => game.winner === 'white');
  const cells = rows.map(({ game: { moves, winner }, length, black, white, note }) => {
    const written = isCoded && mayCode ? ({ black: 1, white: -1 }[winner] ?? 0) : (winner ?? 'draw');
    return [black, white, '2025-01-30', written, moves.slice(0, length).join(between), note];
  });
  const ordered = [header, ...cells].map((each) => order.map((at) => each[at]));
  return title + stringify(ordered, { ...options, quoted_match: /\n/, escape_formulas: true });
}

it('reads the same games however the table is laid out', () => {
  const check = (table) => {
    const entries = entriesIn(textOf(table));
    expect(entries).toMatchObject(
      table.rows.map(({ game: { moves, winner }, length, black, white }) => ({
        format: 'table',
        record: {
          moves: moves.slice(0, length),
          players: { black, white },
          playedOn: '2025-01-30',
          result: { winner },
        },
      })),
    );
  };
  fc.assert(fc.property(tables, check), { seed: 6, numRuns: 100 });
});

it('answers damage with entries, and never throws', () => {
  const scraps = fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom(...'",;|\t\n', 'z99', '--'));
  const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(9), scraps), { minLength: 1, maxLength: 4 });
  const check = (table, each) => {
    const text = each.reduce((all, [at, cut, scrap]) => all.slice(0, at) + scrap + all.slice(at + cut), textOf(table));
    expect(entriesIn(text)).not.toEqual([]);
    for (const record of recordsIn(text)) play(record);
  };
  fc.assert(fc.property(tables, edits, check), { seed: 6, numRuns: 100 });
});
