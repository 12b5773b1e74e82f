import { beginReading, RuleReading, workOf, type Bounds, type Self, type Work } from '@outflank/rules';
import type { Space } from '../board/space';
import type { Setting } from '../setting';
import type { CardContext, Expression } from './context';
import type { WrittenRule } from './schema';
import { vocabularyFor } from './vocabulary';

export const boundsOf = ({ size, players }: Setting): Bounds => ({ places: size.rows * size.columns, seats: players });

/** One card as it is being read for one setting. */
export class Reading extends RuleReading<CardContext, Bounds> {
  readonly bounds: Bounds;

  constructor(
    written: WrittenRule,
    self: Self,
    readonly setting: Setting,
  ) {
    const { reader, state } = beginReading(vocabularyFor(setting), written, self);
    super(reader, state, written.summary);
    this.bounds = boundsOf(setting);
  }

  costsOf(...expressions: readonly (Expression<unknown> | null)[]): Work[] {
    return expressions.flatMap((expression) => workOf(expression, this.bounds));
  }

  /** The most different spaces that an expression can give. */
  mostSpaces(list: Expression<readonly Space[]>): number {
    return Math.min(list.cost(this.bounds).extent[0] ?? 1, this.bounds.places);
  }
}
