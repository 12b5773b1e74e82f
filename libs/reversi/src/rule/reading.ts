import {
  firingOf,
  type Path,
  type RuleExpression,
  type RulePart,
  type RuleReader,
  type RuleState,
  type Work,
} from '@outflank/rules';
import type { ReversiBounds, RuleContext } from './context';

export type Expression<Value> = RuleExpression<RuleContext, ReversiBounds, Value>;

/** When a rule's work is done: for each set of flips, each empty square, each legal placement, and so on. */
export type Stage = 'flips' | 'square' | 'placement' | 'choices' | 'ply' | 'once' | 'score';

/** One rule as it is being read. It collects what the checks need to know of each part. */
export class Reading {
  readonly parts: RulePart[] = [];
  private readonly costs: { stage: Stage; work: (bounds: ReversiBounds) => Work[] }[] = [];

  constructor(
    readonly reader: RuleReader<RuleContext, ReversiBounds>,
    readonly state: RuleState<RuleContext, ReversiBounds>,
    readonly summary: string,
  ) {}

  optional<Value>(
    source: string | undefined,
    path: Path,
    has: readonly string[],
    type: string,
  ): Expression<Value> | null {
    return source === undefined ? null : this.reader.read(source, path, has, type);
  }

  /** Declares a part, and gives the function to call whenever it comes into play. */
  part(path: Path, idle: string): () => void {
    this.parts.push({ path, idle });
    return firingOf(this.state.self.key, path);
  }

  charge(stage: Stage, work: (bounds: ReversiBounds) => Work[]): void {
    this.costs.push({ stage, work });
  }

  workAt(stage: Stage, bounds: ReversiBounds): Work[] {
    return this.costs.filter((cost) => cost.stage === stage).flatMap(({ work }) => work(bounds));
  }
}
