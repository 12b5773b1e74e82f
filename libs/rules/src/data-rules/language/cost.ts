import { partAt, type Local, type Tree } from './tree';
import { widest, type Extent } from './types';

interface Measure {
  /** Taken each time that the part is worked out. */
  readonly steps: number;
  /** Taken once in an evaluation, however often the part is worked out: by the variable or the name that takes them. */
  readonly once: ReadonlyMap<object, number>;
  readonly extent: Extent;
}

export interface Cost {
  /** The most steps that one evaluation can take. */
  readonly steps: number;
  readonly extent: Extent;
}

/** For making a list or a map, or the context of an evaluation. */
const ALLOCATION = 4;

const allSteps = ({ steps, once }: Measure): number => [...once.values()].reduce((a, b) => a + b, steps);

function combined(parts: readonly Measure[], steps: number, extent: Extent = []): Measure {
  return { steps, once: new Map(parts.flatMap(({ once }) => [...once])), extent };
}

const together = (parts: readonly Measure[], more: number, extent?: Extent): Measure =>
  combined(
    parts,
    parts.reduce((sum, { steps }) => sum + steps, 1 + more),
    extent,
  );

/** Bounds the work of an expression before it runs, from the largest that each of its lists can be. */
export function costOf<C, B>(root: Tree<C, B>, bounds: B): Cost {
  const locals = new Map<Local, Extent>();
  const named = new Map<Tree<C, B>, Measure>();

  function measure(tree: Tree<C, B>): Measure {
    if (tree.op === 'named') {
      const inner = named.get(tree.tree) ?? measure(tree.tree);
      named.set(tree.tree, inner);
      return { steps: 2, once: new Map([...inner.once, [tree.tree, inner.steps + ALLOCATION]]), extent: inner.extent };
    }
    if (tree.op === 'local') return together([], 0, locals.get(tree.local));
    if ('local' in tree) return withLocal(tree);
    const parts = tree.parts.map(measure);
    const extents = parts.map(({ extent }) => extent);
    switch (tree.op) {
      case 'variable': {
        const { word } = tree;
        const once = new Map(word.cost ? [[word, word.cost(bounds) + ALLOCATION]] : []);
        return { steps: 2, once, extent: word.extent?.(bounds) ?? [] };
      }
      case 'call':
        return together(parts, 1 + (tree.word.cost?.(bounds, ...extents) ?? 0), tree.word.extent?.(bounds, ...extents));
      case 'viewpoint': {
        // Nothing that was worked out for one viewpoint serves another.
        const value = partAt(parts, -1);
        return together(
          parts.slice(0, -1),
          ALLOCATION + (tree.word.cost?.(bounds) ?? 0) + allSteps(value),
          value.extent,
        );
      }
      case 'list':
        return together(parts, ALLOCATION + parts.length, [parts.length, ...widest(extents)]);
      case 'record':
        return together(parts, 3 * (ALLOCATION + parts.length), [parts.length / 2, ...widest(extents)]);
      case '?:': {
        const dearer = Math.max(...parts.slice(1).map(({ steps }) => steps));
        return combined(parts, 1 + partAt(parts, 0).steps + dearer, widest(extents));
      }
      default:
        return together(parts, 0);
    }
  }

  function withLocal({ op, local, parts }: Tree<C, B> & { readonly local: Local }): Measure {
    const source = measure(partAt(parts, 0));
    locals.set(local, op === 'bind' ? source.extent : source.extent.slice(1));
    const body = measure(partAt(parts, 1));
    if (op === 'bind') return together([source, body], 0, body.extent);
    const [items = 0] = source.extent;
    const extent = op === 'map' ? [items, ...body.extent] : op === 'filter' ? source.extent : [];
    return combined([source, body], source.steps + ALLOCATION + items * (body.steps + 1), extent);
  }

  const whole = measure(root);
  return { steps: ALLOCATION + allSteps(whole), extent: whole.extent };
}
