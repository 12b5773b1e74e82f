import type { Surface } from './surface';

/** What a program written against `released` would miss in `current`. Additions are none of it. */
export function surfaceBreaks(released: Surface, current: Surface): string[] {
  const lost = (where: string, before: string[], after: string[] | undefined): string[] =>
    after
      ? before.filter((each) => !after.includes(each)).map((each) => `${where}: lost ${each}`)
      : [`${where}: is gone`];

  const columns = Object.entries(released.columns).flatMap(([view, before]) => {
    const after = current.columns[view];
    const missing = lost(`analytics.${view}`, before, after);
    // The SQL route gives rows as arrays, so `SELECT *` depends on the order.
    const moved = missing.length === 0 && before.some((column, index) => after[index] !== column);
    return moved ? [`analytics.${view}: its columns have moved`] : missing;
  });
  const commands = Object.entries(released.commands).flatMap(([name, before]) => {
    const after = current.commands[name];
    // An input that now takes any value still takes each of its old choices.
    const open = before.accepts.filter((way) => after?.accepts.includes(way.split(' = ')[0]));
    const needed = after?.needs.filter((input) => !before.needs.includes(input)) ?? [];
    return [
      ...lost(`outflank ${name}`, before.accepts, after && [...after.accepts, ...open]),
      ...needed.map((input) => `outflank ${name}: now needs ${input}`),
    ];
  });
  const exported = Object.entries(released.exports).flatMap(([entry, names]) =>
    lost(entry.replace('.', 'outflank'), names, current.exports[entry]),
  );
  return [...columns, ...commands, ...lost('settings', released.settings, current.settings), ...exported];
}
