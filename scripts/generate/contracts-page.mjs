import { describeContracts } from '../../dist/libs/rules/src/index.js';
import { code, NOTICE, page, table } from './markdown.mjs';

const rows = (clauses) => clauses.map(({ id, description }) => [code(id), description]);

export function contractsPage(gameType) {
  return page(
    `# ${gameType.title}: operation contracts`,
    NOTICE,
    'Preconditions are checked in this order, and the first that fails is the error code. Postconditions are checked ' +
      'before anything is stored; a broken one is `contract-violated`. ' +
      `[Modules](${gameType.id}-modules.md) add and replace clauses, and \`GET /v1/variants/:name/contracts\` gives ` +
      'the result for any variant.',
    describeContracts(gameType).map(({ name, summary, preconditions, postconditions }) => [
      `## ${name}`,
      summary,
      table(['Precondition', 'Requires'], rows(preconditions)),
      table(['Postcondition', 'Ensures'], rows(postconditions)),
    ]),
  );
}
