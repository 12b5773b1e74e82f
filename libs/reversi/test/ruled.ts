import { checkVariant } from '@outflank/rules';
import { builtIns, catalogue, given } from './given';

const summary = 'A rule.';

/** A game under one rule written as data, and any other modules. */
export const ruled = (rule, rules = {}) => given({ rule: { summary, ...rule }, ...rules });

/** The same from a position such as `[XO./XXX]`. */
export const ruledOn = (board, rule, rules = {}) => given(board, { rule: { summary, ...rule }, ...rules });

/** For a second rule beside it. */
export const labelled = (label, rule) => ({ [`rule:${label}`]: { summary, ...rule } });

export const after = (moment, ...effects) => ({ triggers: [{ after: moment, do: effects }] });

/** What a check finds, each as one line. */
export function findings(rule, rules = {}) {
  const definition = { extends: 'standard', rules: { rule: { summary, ...rule }, ...rules } };
  const { problems, warnings } = checkVariant(catalogue, definition, builtIns);
  const lines = (found) => found.map(({ code, path, message }) => `${code} at ${path}: ${message}`);
  return { problems: lines(problems), warnings: lines(warnings) };
}
