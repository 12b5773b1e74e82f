import type { ModuleExpression } from '@outflank/rules';
import { aboutPlacement, aboutSeat } from '../expressions';
import { forbidWhen } from '../modules/forbid-when';
import { scoreBy } from '../modules/score-by';
import { winWhen } from '../modules/win-when';
import type { Need, RuleContext } from '../rule/context';

const faultIn = (language: typeof aboutSeat | typeof aboutPlacement, source: string): string | undefined =>
  language.schema.safeParse(source).error?.issues[0]?.message;

/** `need` says whether the board is the one before the placement, or after it. */
const ofPlacement = (source: string, need: Need): ModuleExpression<RuleContext> => ({
  type: 'bool',
  needs: [need],
  evaluate: (context) => aboutPlacement.compile(source).evaluate([context.turn, context]),
});

const ofSeat = (source: string): ModuleExpression<RuleContext> => ({
  type: 'double',
  needs: [],
  evaluate: ({ turn }) => aboutSeat.compile(source).evaluate([turn]),
});

export function moduleExpression(module: string, source: string): ModuleExpression<RuleContext> | string | undefined {
  if (module === scoreBy.id) return faultIn(aboutSeat, source) ?? ofSeat(source);
  if (module !== forbidWhen.id && module !== winWhen.id) return undefined;
  return faultIn(aboutPlacement, source) ?? ofPlacement(source, module === winWhen.id ? 'ply' : 'square');
}
