import { commonFunctions, commonViewpoints, describeModule, signatureOf } from '../../dist/libs/rules/src/index.js';
import { MAX_EXPRESSION_LENGTH, MAX_STEPS, POSITION_KEYS } from '../../dist/libs/rules/src/index.js';
import { code, codes, figure, list, NOTICE, page } from './markdown.mjs';
import { keySections } from './rule-keys.mjs';
import { macroList, operatorList } from './rule-syntax.mjs';

export function rulesPage(catalogue, gameType, { module: id, vocabulary }) {
  const module = describeModule(catalogue.modules(gameType.id).findLast((each) => each.id === id));
  const functions = [...vocabulary.functions, ...commonFunctions(vocabulary)];
  const viewpoints = [...vocabulary.viewpoints, ...commonViewpoints(vocabulary)];
  const oriented = [...vocabulary.variables, ...functions, ...viewpoints].filter((word) => word.oriented);
  const { placeType: place, needs } = vocabulary;
  return page(
    `# ${gameType.title}: rules as data`,
    NOTICE,
    `All that [the module ${code(id)}](${gameType.id}-modules.md#${id}) takes: its [keys](#keys), and the ` +
      '[types](#types), [operators](#operators), [macros](#macros), [variables](#variables), [functions](#functions) ' +
      'and [viewpoints](#viewpoints) of its expressions.',
    '## Keys',
    `An _expression_ is up to ${figure(MAX_EXPRESSION_LENGTH)} characters of [CEL](https://cel.dev), with only what ` +
      'this page lists. One that says "whether" gives a `bool`. Where a list is wanted, a single item will do. ' +
      '[Some need quotes](../admin/rules.md#expressions) in YAML.',
    keySections(module.parameters),
    '## Types',
    'Every expression has a value. What is missing, such as the first item of an empty list, is the _zero_ of its type.',
    list([
      '`bool` (zero `false`): `true` or `false`.',
      `\`int\` (zero \`0\`): A whole number, such as \`3\`. It stops at ±${figure(Number.MAX_SAFE_INTEGER)}.`,
      '`double` (zero `0.0`): A number with a point, such as `0.5`. To mix it with an int, use `double` or `int`.',
      '`string` (zero `""`): Text in quotes, which can only be compared.',
      ...vocabulary.types.map(
        ({ name, summary, zero, write }) => `${code(name)} (zero ${code(write(zero))}): ${summary}`,
      ),
      '`list<T>` (zero `[]`): Items of one type, such as `[1, 2, 3]`.',
      '`map<K, V>` (zero `{}`): Values by key, such as `{1: 10, 2: 30}`. A key is no list, map or double.',
    ]),
    `A ${vocabulary.types.map(({ name }) => code(name)).join(' or ')} is written bare or in quotes. In a signature, ` +
      '`T` is any one type, and `number` is `int` or `double`, the same throughout.',
    '## Operators',
    'From the tightest to the loosest. Brackets group.',
    operatorList(),
    '## Macros',
    macroList(),
    '## Variables',
    "Each name in `state` and `let` is a variable too. State that is per seat is the seat's own, and `forSeat` reads " +
      `another's. State that is per ${place} is a map, read as ${code(`name[${place}]`)}. A name from \`let\` can be ` +
      'used wherever all that it uses can.',
    byNeed(vocabulary.variables, needs),
    '## Functions',
    'The first argument may stand in front: `size(list)` is also `list.size()`.',
    byNeed(functions, needs),
    '## Viewpoints',
    'A viewpoint works out its last argument at another moment or for another seat. If there is no such moment or ' +
      'seat, it gives the zero of its type.',
    byNeed(viewpoints, needs),
    '## Limits',
    list(
      [
        `All the rules of a variant may take ${figure(MAX_STEPS)} steps for one move, where a step is about one ` +
          'operator. The check counts each list at its largest, and refuses more as `too-costly`.',
        POSITION_KEYS.of(gameType) &&
          `These can differ on a rotated or mirrored board: ${codes([...new Set(oriented.map(({ name }) => name))])}, a ` +
            `list's index, a named ${place}, and state that holds ${place}s. Under a rule that uses one, ` +
            '[the explorer](../analyst/analytics.md#symmetry) keeps mirror images apart.',
      ].filter(Boolean),
    ),
  );
}

/** The words that can be used anywhere, and then the others, by where they can. */
function byNeed(words, needs) {
  const places = [...new Set([undefined, ...words.map((word) => needs[word.needs])])];
  return places.map((place) => {
    const lines = linesFor(words.filter((word) => needs[word.needs] === place));
    return lines.length > 0 && [place === undefined ? '**Anywhere:**' : `**Only ${place}:**`, list(lines)];
  });
}

function linesFor(words) {
  const formOf = ({ name, summary, takes = {} }) => JSON.stringify([name, summary, Object.keys(takes)]);
  const forms = [...new Set(words.map(formOf))];
  return forms.flatMap((form) => overloadLines(words.filter((word) => formOf(word) === form)));
}

/** One line for overloads that differ in just one type, and otherwise one each. */
function overloadLines(overloads) {
  const [{ summary }] = overloads;
  const signatures = overloads.map((word) => (word.takes ? signatureOf(word) : `${word.name}: ${word.gives}`));
  const split = signatures.map((signature) => signature.split(/\b/));
  const varies = (at) => split.some((tokens) => tokens[at] !== split[0][at]);
  const types = split.map((tokens) => [...new Set(tokens.filter((_, at) => varies(at)))]);
  if (types.some((each) => each.length !== 1)) return signatures.map((signature) => `${code(signature)}: ${summary}`);
  const areNumbers = types.join() === 'int,double';
  const merged = split[0].map((token, at) => (varies(at) ? (areNumbers ? 'number' : 'T') : token)).join('');
  return [`${code(merged)}: ${summary}${areNumbers ? '' : ` \`T\` is one of ${codes(types.flat())}.`}`];
}
