import type { Turn } from './effect';
import { TurnGraph } from './graph';
import { TurnSearch, type Search } from './search';
import type { TurnRules } from './turn-rules';

const graphs = new WeakMap<TurnRules, TurnGraph>();

/** The search for the ways to finish a turn from one of its phases. `reached` means that legal moves led there. */
export function searchAt(rules: TurnRules, turn: Turn, index: number, reached: boolean): Search {
  if (!rules.hasWrittenCard) return TurnSearch.at(rules, turn, index, reached);
  const graph = graphs.get(rules) ?? new TurnGraph(rules, turn.board);
  graphs.set(rules, graph);
  return graph.searchAt(turn, index);
}
