import { readFileSync } from 'node:fs';
import { fileInMemory } from '@outflank/records';
import { corpusPath } from '../../../test/corpus';
import { lastPositionsIn, solve } from '../src';

function read(file) {
  const found = [...lastPositionsIn(fileInMemory(file, readFileSync(corpusPath('obf', file))))];
  return { positions: found.filter(({ kind }) => kind === 'position'), faults: found.filter(({ message }) => message) };
}

it('gives FFO 1 to 19 their exact scores, each with a move that reaches it', () => {
  const { positions, faults } = read('fforum-1-19.obf');
  expect([positions.length, faults]).toEqual([19, []]);
  for (const position of positions) {
    const { move, score } = solve(position);
    expect(score).toBe(position.scores[0].score);
    expect(position.scores).toContainEqual({ move, score });
  }
});

it('agrees with the listed score of every move in FFO 1 to 7', () => {
  for (const { board, toMove, scores } of read('fforum-1-19.obf').positions.slice(0, 7)) {
    const reply = toMove === 'black' ? 'white' : 'black';
    const solved = scores.map(({ move }) => ({
      move,
      score: 0 - solve({ board: board.play(move, toMove), toMove: reply }).score,
    }));
    expect(solved).toEqual(scores);
  }
});

it('reads FFO 40 to 59', () => {
  const { positions, faults } = read('fforum-40-59.obf');
  expect([positions.length, faults]).toEqual([20, []]);
});
