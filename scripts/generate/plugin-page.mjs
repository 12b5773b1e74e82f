import { stop } from '../project.mjs';
import { code, definition, list, NOTICE, page } from './markdown.mjs';

export const pluginPagePath = (library) => `outflank-${library}.md`;

/** All that `outflank/LIBRARY` exports. `libraries` has the others too. */
export function pluginPage(declarations, library, libraries, gameType) {
  const exported = declarations.exportsOf(library);
  const bare = exported.filter(({ comment }) => !comment).map(({ name }) => name);
  if (bare.length > 0) stop(`These exports of outflank/${library} need a /** comment */: ${bare.join(', ')}`);

  const line = ({ signature, comment }) => definition({ name: signature, description: comment });
  const others = libraries.filter((other) => other !== library);
  const slots = gameType && `[the slots](${gameType.id}-modules.md#slots)`;
  const withMembers = exported.filter(({ name, members }) => members && name !== 'Slots');
  const aliases = exported.filter(({ isType, members }) => isType && !members);
  return page(
    `# outflank/${library}`,
    NOTICE,
    `What [a plugin](../admin/writing-a-module.md) can import from ${code(`outflank/${library}`)}. Lists and fields ` +
      `are read-only. See also ${others.map((other) => `[outflank/${other}](${pluginPagePath(other)})`).join(', ')}.`,
    '## Functions and values',
    list(exported.filter(({ isType }) => !isType).map(line)),
    '## Types and classes',
    list([
      ...aliases.map(line),
      ...(slots
        ? [
            `\`Slots\`: What the modules of a game have put in ${slots}. One that takes many holds a list, and an unfilled one its usual value or null.`,
          ]
        : []),
    ]),
    withMembers.map(({ name, signature, comment, members }) => [
      `### ${name}`,
      signature === name ? comment : line({ signature, comment }),
      list(members.map(line)),
    ]),
  );
}
