import { conform, resolveVariant } from '../../dist/libs/rules/src/index.js';

/** Adds one random game for each version of the game type or a module that has none. A stored game is never rewritten. */
export function withNewGames(catalogue, gameType, stored) {
  const known = stored
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line).proves);
  const subjects = [
    { ...gameType, rules: {} },
    ...catalogue.modules(gameType.id).map((module) => ({ ...module, rules: { [module.id]: module.example ?? {} } })),
  ];
  const added = subjects
    .map(({ id, version, rules }) => ({ proves: `${id}@${version}`, rules }))
    .filter(({ proves }) => !known.includes(proves))
    .map(({ proves, rules }) => `${JSON.stringify({ proves, ...randomGame(catalogue, gameType, rules) })}\n`);
  return stored + added.join('');
}

function randomGame(catalogue, gameType, rules) {
  const variant = resolveVariant(catalogue, { gameType: gameType.id, rules }, new Map()).value;
  const { matches, failure } = conform(catalogue, variant, { games: 5 });
  if (failure) throw new Error(`${JSON.stringify(rules)} does not conform: ${failure.message}`);
  // The shortest, to keep the file small.
  const [{ steps, view }] = matches.toSorted((a, b) => a.game.ply - b.game.ply);
  return {
    variant,
    commands: steps.map(({ last, choices }) => ({ type: last.type, events: last.events, choices: choices.length })),
    state: view,
  };
}
