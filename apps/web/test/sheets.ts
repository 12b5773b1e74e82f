import { createCatalogue } from '@outflank/catalogue';
import { describeModule } from '@outflank/rules';
import { definitionSchema } from '../src/studio/writing/schema';
import { readSheet } from '../src/studio/writing/sheet';

export const catalogue = createCatalogue([]);
export const ROOTS = Object.fromEntries(
  catalogue.gameTypes.map(({ id }) => [id, definitionSchema(catalogue.modules(id).map(describeModule))]),
);

export const RULE_HEAD = 'rules:\n  rule:x:\n';

/** The parts of a rule, or with `rules:` a whole definition, in which ‸ marks the cursor. */
export function sheetWithCursor(marked: string, gameType = 'reversi') {
  const text = marked.startsWith('rules:') ? marked : RULE_HEAD + marked.replace(/^/gm, '    ');
  return { sheet: readSheet({ root: ROOTS[gameType] }, text.replace('‸', '')), offset: text.indexOf('‸') };
}
