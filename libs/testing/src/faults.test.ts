import { placing } from '../../board-game/test/games';
import { describeFault } from './faults';
import { testKit } from './test-kit';

it('says in words what does not conform, with the rules and the moves', () => {
  const { assertConforms } = testKit(placing({ moves: () => ['a1'], apply: ({ ply }) => (ply === 0 ? {} : null) }));
  expect(() => assertConforms({ 'starting-player': { seat: 'blue' } })).toThrow(
    /^The rules threw: .* \[contract-violated]\nThe rules are {"starting-player":{"seat":"blue"}}\.\nShown by the moves 'a1', 'a1', under seed \d+\.$/,
  );
});

it('gives only the last moves of a game that never ends', () => {
  const moves = [...Array(4999).fill('a1'), 'b2'];
  expect(describeFault({ code: 'endless-game', message: 'No end.', moves }, {})).toBe(
    `No end. [endless-game]\nShown by a game whose last moves were ${"'a1', ".repeat(11)}'b2'.`,
  );
});
