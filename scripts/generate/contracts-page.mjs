import { describeContracts } from '../../dist/libs/rules/src/index.js';
import { Glossary } from './glossary.mjs';
import { NOTICE, page } from './markdown.mjs';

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
  const glossary = new Glossary();
  return page(
    `# ${gameType.title}: operation contracts`,
    NOTICE,
    `These are the clauses that ${gameType.title} adds to [the contracts of every game](${SHARED_PAGE}). ` +
      `[Modules](${gameType.id}-modules.md) add and replace clauses.`,
    ownContracts(gameType).map((operation) => [
      `## ${operation.name}`,
      !operation.isShared && operation.summary,
      clauseLists(operation, glossary),
    ]),
  );
}

/** The operations that a game type adds or adds to, each without the shared clauses that it starts with. */
function ownContracts(gameType) {
  return describeContracts(gameType)
    .map((operation) => {
      const base = shared.find(({ name }) => name === operation.name);
      return {
        ...operation,
        isShared: base !== undefined,
        preconditions: operation.preconditions.slice(base?.preconditions.length),
        postconditions: operation.postconditions.slice(base?.postconditions.length),
      };
    })
    .filter(({ isShared, preconditions, postconditions }) => !isShared || preconditions[0] || postconditions[0]);
}

function clauseLists({ name, preconditions, postconditions }, glossary) {
  return Object.entries({ 'Requires:': preconditions, 'Ensures:': postconditions }).map(([lead, clauses]) => {
    const entries = clauses.map(({ id, description }) => ({ name: id, description }));
    return entries.length > 0 && [lead, glossary.list(entries, name)];
  });
}
