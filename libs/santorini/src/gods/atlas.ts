import { because, build, domeOn, freeAround, god, moverOf, nameOf, SIMPLE, step, TOP, widened } from '../card-kit';

export const atlas = god({
  id: 'atlas',
  version: 1,
  summary: 'May build a dome at any height.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: { plan: [step, widened(build, (turn) => freeAround(turn, moverOf(turn)).map(domeOn))] },
  contract: {
    own: {
      Build: {
        requiresInstead: {
          'wrong-piece': {
            id: 'block-too-high',
            description: 'A block goes below level 3. A dome goes at any height.',
            holds: ({ position, move }) => move.verb === 'dome' || position.board.heightOf(move.to) < TOP,
            explain: because(({ move }) => `${nameOf(move.to)} is at level 3, so it takes only a dome.`),
          },
        },
      },
    },
  },
});
