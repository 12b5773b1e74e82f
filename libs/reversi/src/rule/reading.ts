import { RuleReading, type RuleExpression, type Work } from '@outflank/rules';
import type { ReversiBounds, RuleContext } from './context';

export type Expression<Value> = RuleExpression<RuleContext, ReversiBounds, Value>;

/** When a rule's work is done: for each set of flips, each empty square, each legal placement, and so on. */
export type Stage = 'flips' | 'square' | 'placement' | 'choices' | 'ply' | 'once' | 'score';

/** A rule as it is being read, with the stage at which each of its costs is paid. */
export class Reading extends RuleReading<RuleContext, ReversiBounds> {
  private readonly costs: { stage: Stage; work: (bounds: ReversiBounds) => Work[] }[] = [];

  charge(stage: Stage, work: (bounds: ReversiBounds) => Work[]): void {
    this.costs.push({ stage, work });
  }

  workAt(stage: Stage, bounds: ReversiBounds): Work[] {
    return this.costs.filter((cost) => cost.stage === stage).flatMap(({ work }) => work(bounds));
  }
}
