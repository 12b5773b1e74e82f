import { mcts } from '@outflank/bots';
import type { Bot } from '@outflank/rules';
import { BitboardSearch } from './bitboard/search';
import { bitboardOf, moveAt, NODES_PER_MOVE, plainRules } from './plain';

export const strong: Bot = {
  id: 'strong',
  version: 1,
  summary: 'Searches deep and solves endings exactly on a plain 8x8 board. Under other rules, mcts plays for it.',
  usesSeed: false,
  substitute: (rules) => (plainRules(rules) ? null : mcts),
  choose(at, seed, limits) {
    const plain = plainRules(at.rules);
    const board = bitboardOf(at.game);
    if (!plain || !board) return mcts.choose(at, seed, limits);
    const nodes = limits.budget * NODES_PER_MOVE;
    const { square, margin, exact } = new BitboardSearch(nodes, plain.emptiesToWinner, limits.shouldStop).analyze(
      board,
      nodes,
    );
    return { move: moveAt(square), evaluation: margin, unit: 'discs', exact };
  },
};
