import type { Definition } from '@outflank/rules';
import { Document, isCollection, visit } from 'yaml';
import { printable } from '../terminal';

/** A list or map whose JSON is no longer than this goes on one line. */
const MAX_INLINE_LENGTH = 60;

/** The lines of a file that reads back as the same definition. */
export function toYaml(definition: Definition): string[] {
  // The database gives keys back in an order of its own.
  const { name, title, description, extends: parent, gameType, rules, options, ...rest } = definition;
  const ordered = { name, title, description, extends: parent, gameType, rules, options, ...rest };
  const document = new Document(ordered, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  visit(document, {
    Scalar(_key, node) {
      // The terminal gets control characters as `\uXXXX`, which only double quotes read back.
      if (typeof node.value === 'string' && printable(node.value) !== node.value) node.type = 'QUOTE_DOUBLE';
    },
    Node(_key, node, ancestors) {
      const isOutermost = ancestors.length <= 1 || node === document.get('rules');
      if (isCollection(node) && !isOutermost) node.flow = JSON.stringify(node).length <= MAX_INLINE_LENGTH;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).replace(/\n$/, '').split('\n');
}
