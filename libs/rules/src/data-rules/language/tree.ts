import type { Span } from '../../expressions/cel';
import type { Type } from './types';
import type { RuleFunction, Variable, Viewpoint } from './vocabulary';

/** The variable of a loop or of `cel.bind`. No expression calls itself, so one place for its value is enough. */
export interface Local {
  readonly type: Type;
  value: unknown;
}

export type Loop = 'exists' | 'all' | 'exists_one' | 'filter' | 'map';

type Kind<C, B> =
  /** `quoted` is its text, if it was written in quotes. */
  | { readonly op: 'value'; readonly value: unknown; readonly quoted?: string }
  | { readonly op: 'local'; readonly local: Local }
  | { readonly op: 'variable'; readonly word: Variable<C, B> }
  /** A name from the rule's `let`. */
  | { readonly op: 'named'; readonly tree: Tree<C, B> }
  | { readonly op: 'call'; readonly word: RuleFunction<C, B> }
  /** Its parts are any argument, and then the value. */
  | { readonly op: 'viewpoint'; readonly word: Viewpoint<C, B> }
  /** A map's parts are its keys and values in turn. */
  | { readonly op: 'list' | 'record' | '&&' | '||' | '?:' }
  /** The parts are the list or the bound value, and then the body. */
  | { readonly op: Loop | 'bind'; readonly local: Local };

/** An expression whose types have been checked. */
export type Tree<C, B> = Kind<C, B> & {
  readonly type: Type;
  readonly parts: readonly Tree<C, B>[];
  readonly range: Span;
  /** How deep it nests, through the names that it uses too. */
  readonly height: number;
};

export function treeOf<C, B>(kind: Kind<C, B>, type: Type, range: Span, parts: readonly Tree<C, B>[] = []): Tree<C, B> {
  const inner = kind.op === 'named' ? [kind.tree] : parts;
  return { ...kind, type, parts, range, height: 1 + Math.max(0, ...inner.map(({ height }) => height)) };
}

/** For a part that the check has ensured. */
export function partAt<T>(parts: readonly T[], index: number): T {
  const part = parts.at(index);
  if (part === undefined) throw new RangeError('The expression lacks a part.');
  return part;
}

/** Every part of an expression and of the names that it uses, each with the place in this source that brings it in. */
export function partsWithin<C, B>(root: Tree<C, B>): Map<Tree<C, B>, Span> {
  const found = new Map<Tree<C, B>, Span>();
  const visit = (tree: Tree<C, B>, through: Span | null): void => {
    if (found.has(tree)) return;
    found.set(tree, through ?? tree.range);
    if (tree.op === 'named') visit(tree.tree, through ?? tree.range);
    for (const part of tree.parts) visit(part, through);
  };
  visit(root, null);
  return found;
}
