import { describeContracts } from '../../dist/libs/rules/src/index.js';
import { Glossary } from './glossary.mjs';
import { alternatives, NOTICE, page } from './markdown.mjs';

const SHARED_PAGE = 'contracts.md';
const shared = describeContracts({ contracts: {} });

export function sharedContractsPage(gameTypes) {
  const glossary = new Glossary();
  return page(
    '# Operation contracts of every game',
    NOTICE,
    'An operation _requires_ its preconditions. They are checked in order, and the first that fails is the error ' +
      'code. It _ensures_ its postconditions, which are checked before anything is stored; a broken one is ' +
      '`contract-violated`.',
    'Game types add clauses after these, and modules add and replace clauses. `GET /v1/variants/:name/contracts` ' +
      'gives the result for any variant.',
    shared.map((operation) => {
      const { name, summary } = operation;
      const additions = gameTypes
        .filter((gameType) => ownContracts(gameType).some((own) => own.name === name))
        .map(({ id, title }) => `[${title}](${id}-contracts.md#${name.toLowerCase()})`);
      return [
        `## ${name}`,
        summary + (additions.length > 0 ? ` More clauses: ${additions.join(', ')}.` : ''),
        clauseLists(operation, glossary),
      ];
    }),
  );
}

export function contractsPage(gameType) {
  const operations = ownContracts(gameType);
  const glossary = new Glossary();
  return page(
    `# ${gameType.title}: operation contracts`,
    NOTICE,
    `These are the clauses that ${gameType.title} adds to [the contracts of every game](${SHARED_PAGE}). ` +
      `[Modules](${gameType.id}-modules.md) add and replace clauses.`,
    operations.some(hasConditions) &&
      `What comes "only with" [a slot](${gameType.id}-modules.md#slots) is in force where a module fills that slot.`,
    operations.map((operation) => [
      `## ${operation.name}`,
      !operation.isShared && operation.summary,
      operation.onlyWith && `It exists only with ${alternatives(operation.onlyWith)}.`,
      clauseLists(operation, glossary),
    ]),
  );
}

/** The operations that a game type adds or adds to, each without the shared clauses that it starts with. */
function ownContracts(gameType) {
  return describeContracts(gameType)
    .map((operation) => {
      const base = shared.find(({ name }) => name === operation.name);
      const contract = gameType.contracts[operation.name];
      const own = (side) =>
        operation[side]
          .slice(base?.[side].length)
          .map((clause) => ({ ...clause, onlyWith: contract[side].find(({ id }) => id === clause.id).onlyWith }));
      return {
        ...operation,
        onlyWith: contract?.onlyWith,
        isShared: base !== undefined,
        preconditions: own('preconditions'),
        postconditions: own('postconditions'),
      };
    })
    .filter(({ isShared, preconditions, postconditions }) => !isShared || preconditions[0] || postconditions[0]);
}

const hasConditions = (operation) =>
  [operation, ...operation.preconditions, ...operation.postconditions].some(({ onlyWith }) => onlyWith);

function clauseLists({ name, preconditions, postconditions }, glossary) {
  return Object.entries({ 'Requires:': preconditions, 'Ensures:': postconditions }).map(([lead, clauses]) => {
    const entries = clauses.map(({ id, description, onlyWith }) => ({
      name: id,
      details: [onlyWith && `only with ${alternatives(onlyWith)}`],
      description,
    }));
    return entries.length > 0 && [lead, glossary.list(entries, name)];
  });
}
