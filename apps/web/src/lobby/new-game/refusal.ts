import { OutflankError } from '@outflank/client';
import { idInWords } from '../../shell/words';
import type { WrittenRules } from '../choices';

/** A refusal of the chosen rules tells an admin how to change the variant, so a player is told what to change instead. */
export function refusalForPlayer(error: Error, rules: WrittenRules): Error | string {
  if (!(error instanceof OutflankError)) return error;
  if (error.code === 'option-not-allowed') return 'This variant has changed its options. Reload the page to see them.';
  if (error.code !== 'invalid-variant') return error;
  const sentences = (error.problem.problems ?? []).map(({ code, path, message }) => {
    const id = Object.keys(rules).find((key) => `${path}.`.startsWith(`rules.${key}.`));
    if (id === undefined) return 'These options do not suit this variant. Change one.';
    return code === 'module-conflict' || code === 'contract-violated'
      ? `${idInWords(id)}: this does not suit the variant or your other choices.`
      : `${idInWords(id)}: ${message.replace(`\`${id}\`: `, '').replace(/`([^`]*)`/g, '“$1”')}`;
  });
  return [...new Set(sentences)].join(' ');
}
