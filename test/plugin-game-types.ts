const REQUIRES = `const { boardGame, Grid, one } = require('outflank/board-game'); const { z } = require('outflank/rules');\n`;

/** A CommonJS plugin that exports these game types. */
export const gamesSource = (...gameTypes: string[]) => `${REQUIRES}module.exports = [${gameTypes.join()}];`;

/** A `boardGame` on two rows, which whoever takes `goal` wins. These fields are added or replaced. */
export const raceSource = (fields = '', { goal = 'c1', columns = 3 } = {}) => `boardGame({
  id: 'race', version: 1, title: 'Race', summary: 'Take ${goal}.', seats: ['red', 'blue'],
  slots: { columns: one('The width.', ${columns}) },
  setup: ({ slots }) => ({ grid: Grid.squares(2, slots.columns) }),
  moves: ({ position }) => position.empties,
  apply: ({ turn, move }) => ({ pieces: { [move]: turn } }),
  result: ({ mover, move }) => (move === '${goal}' ? { winner: mover } : null),
  modules: [{
    id: 'wider', version: 1, summary: 'One more column.', parameters: z.strictObject({}),
    strategy: () => ({ columns: ${columns + 1} }), contract: {},
  }],
  ${fields}
})`;

/** A game type written in full, whose event has the name of one of Reversi's. Whoever takes the last of four wins. */
export const heapSource = (fields = '') => `({
  id: 'heap', version: 1, title: 'Heap', modules: [], variants: [{ name: 'heap', gameType: 'heap' }],
  events: { DiscPlaced: {
    summary: 'Discs left the heap.', schemaVersion: 2,
    data: z.object({ ply: z.int(), seat: z.string(), next: z.string().nullable(), taken: z.int() }),
  } },
  positionSchema: z.object({ left: z.int() }),
  slots: Object.fromEntries(['firstSeat', 'timeControl', 'teams'].map((name) => [name, one(name, null)])),
  contracts: Object.fromEntries(['Start', 'Play', 'Pass', 'End'].map((name) => [name, {
    preconditions: name === 'Pass' ? [{ id: 'no-pass', description: 'Never.', holds: () => false }] : [],
    postconditions: [],
  }])),
  seats: () => ['red', 'blue'],
  start: () => [{ type: 'GameStarted', data: { position: { left: 4 }, next: 'red' } }],
  legalMoves: () => [1, 2], candidateMoves: () => [1, 2], canPass: () => false, pass: () => [], interimScore: () => null,
  play({ position, turn, ply }, taken) {
    const next = taken >= position.left ? null : turn === 'red' ? 'blue' : 'red';
    const end = { type: 'GameEnded', data: { outcome: 'win', reason: 'win-condition', winners: [turn], score: null } };
    return [{ type: 'DiscPlaced', data: { ply: ply + 1, seat: turn, next, taken } }, ...(next ? [] : [end])];
  },
  begin: ({ position }) => position,
  evolve: ({ left }, { data }) => ({ left: left - (data.taken ?? 0) }),
  view: (position) => position, hiddenState: () => ({}),
  cellsOf: ({ left }) => ({
    tiles: 'squares', rows: 1, columns: 1, rowOne: 'top', cells: [{ name: 'a1', row: 0, column: 0, level: left }],
  }),
  moveSyntax: () => '1 or 2', parseMove: (text) => (/^[12]$/.test(text) ? Number(text) : null),
  makeMove: String, picksOf: () => [], moveOf: ({ data }) => String(data.taken),
  ${fields}
})`;
