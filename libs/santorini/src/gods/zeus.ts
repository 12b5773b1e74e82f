import { because, blockOn, build, god, moverOf, step, TOP, widened, type Before } from '../card-kit';

const underHimself = {
  id: 'only-a-block-underfoot',
  description: 'What goes under the worker that moved is a block, below level 3.',
  applies: ({ position, move }: Before) => move.to === moverOf(position.soFar),
  holds: ({ position, move }: Before) => move.verb === 'build' && position.board.heightOf(move.to) < TOP,
  explain: because(() => 'Zeus can put only a block under himself, up to level 3.'),
};

export const zeus = god({
  id: 'zeus',
  version: 1,
  summary: 'May build a block under himself, up to level 3. Rising that way does not win.',
  players: [3, 4],
  anyBoard: true,
  power: {
    plan: [step, widened(build, (turn) => (turn.board.heightOf(moverOf(turn)) < TOP ? [blockOn(moverOf(turn))] : []))],
  },
  contract: { own: { Build: { requiresInstead: { 'out-of-reach': underHimself, 'space-not-free': underHimself } } } },
});
