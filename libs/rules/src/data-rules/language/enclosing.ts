import type { Span } from '../../expressions/cel';
import { partsWithin, type Local, type Tree } from './tree';

/** A part of an expression, made so that it can be worked out by itself. */
export interface EnclosingPart<C, B> {
  readonly range: Span;
  /** With the viewpoints and the `cel.bind`s that stand around it. */
  readonly tree: Tree<C, B>;
  /** The variables of the loops around it that it reads, each with a place where its name is written. */
  readonly free: readonly { readonly local: Local; readonly range: Span }[];
}

function freeIn<C, B>(tree: Tree<C, B>): EnclosingPart<C, B>['free'] {
  const parts = [...partsWithin(tree).keys()];
  const bound = new Set(parts.flatMap((part) => (part.op !== 'local' && 'local' in part ? [part.local] : [])));
  const read = new Map(parts.flatMap((part) => (part.op === 'local' ? [[part.local, part.range] as const] : [])));
  return [...read].filter(([local]) => !bound.has(local)).map(([local, range]) => ({ local, range }));
}

/** `outer` with only this of its last part, if that changes what the part means. */
function within<C, B>(inner: Tree<C, B>, outer: Tree<C, B>, child: Tree<C, B>): Tree<C, B> {
  const matters =
    outer.op === 'viewpoint' || (outer.op === 'bind' && freeIn(inner).some(({ local }) => local === outer.local));
  if (!matters || child !== outer.parts.at(-1)) return inner;
  return { ...outer, type: inner.type, parts: [...outer.parts.slice(0, -1), inner] };
}

/** The whole expression, and then each smaller part that holds a span. Literals say nothing, and are left out. */
export function enclosingParts<C, B>(root: Tree<C, B>, span: Span): EnclosingPart<C, B>[] {
  const chain = [root];
  for (let part: Tree<C, B> | undefined = root; part;) {
    part = part.parts.find(({ range }) => range.start <= span.start && span.end <= range.end);
    if (part && part.op !== 'value') chain.push(part);
  }
  return chain.map((part, depth) => {
    let tree = part;
    for (let above = depth - 1; above >= 0; above--)
      tree = within(tree, chain[above] ?? root, chain[above + 1] ?? part);
    return { range: part.range, tree, free: freeIn(tree) };
  });
}
