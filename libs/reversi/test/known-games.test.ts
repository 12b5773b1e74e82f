import { join } from 'node:path';
import { readJsonLines } from '../../../test/json-lines';
import { startMatch } from './given';

const rowsOf = (file) => readJsonLines(join(__dirname, 'data', file));

it.each(rowsOf('known-games.jsonl'))('shows $shows', ({ rules, moves, board, turn = null, legalMoves = [], ended }) => {
  const { view } = moves.reduce((match, move) => match.play(move), startMatch(rules));
  expect(view).toMatchObject({ position: { board }, turn, legalMoves, result: ended ?? null });
});

it('agrees move by move with another program on 120 random maps', () => {
  const games = rowsOf('variant-games.jsonl');
  expect(games).toHaveLength(120);
  for (const { rules, moves, legalCounts, board, winners, score } of games) {
    const match = moves.reduce((before, move) => before.play(move), startMatch(rules));
    const counts = match.steps.slice(-moves.length - 1, -1).map(({ view }) => view.legalMoves.length);
    expect({ rules, counts, ...match.view }).toMatchObject({
      rules,
      counts: legalCounts,
      position: { board },
      result: { winners, score },
    });
  }
});
