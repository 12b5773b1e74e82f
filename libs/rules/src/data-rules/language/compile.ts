import { partAt, type Local, type Loop, type Tree } from './tree';
import { zeroOf, type NamedType } from './vocabulary';

/** One evaluation from one viewpoint, with the names and costly variables that it has worked out so far. */
interface Frame<C> {
  readonly context: C;
  known: unknown[] | null;
}

type Run<C> = (frame: Frame<C>) => unknown;
type Call<C> = (context: C, a?: unknown, b?: unknown, c?: unknown) => unknown;

/** Turns a checked expression into closures, which run about ten times as fast as the library's interpreter. */
export function compile<C, B>(root: Tree<C, B>, types: readonly NamedType[]): (context: C) => unknown {
  const shared = new Map<object, Run<C>>();
  let places = 0;

  function once(key: object, make: () => Run<C>): Run<C> {
    const made = shared.get(key);
    if (made) return made;
    const [place, run] = [places++, make()];
    const remembering: Run<C> = (frame) => ((frame.known ??= [])[place] ??= run(frame));
    shared.set(key, remembering);
    return remembering;
  }

  function closureOf(tree: Tree<C, B>): Run<C> {
    const parts = tree.parts.map(closureOf);
    const zero = zeroOf(tree.type, types);
    switch (tree.op) {
      case 'value': {
        const { value } = tree;
        return () => value;
      }
      case 'local': {
        const { local } = tree;
        return () => local.value;
      }
      case 'variable': {
        const { word } = tree;
        const read: Run<C> = (frame) => word.read(frame.context);
        return word.cost ? once(word, () => read) : read;
      }
      case 'named':
        return once(tree.tree, () => closureOf(tree.tree));
      case 'call':
        return calling(tree.word.call.bind(tree.word) as Call<C>, parts, zero);
      case 'viewpoint': {
        const { word } = tree;
        const [argument, value] = [parts.length > 1 ? parts[0] : undefined, partAt(parts, -1)];
        return (frame) => {
          const context = word.shift(frame.context, argument?.(frame) as never);
          return context === null ? zero : value({ context, known: null });
        };
      }
      case 'list':
        return (frame) => parts.map((part) => part(frame));
      case 'record':
        return (frame) => {
          const map = new Map();
          for (let at = 0; at < parts.length; at += 2) map.set(parts[at]?.(frame), parts[at + 1]?.(frame));
          return map;
        };
      case '&&':
      case '||':
      case '?:':
        return choosing(tree.op, parts);
      case 'bind': {
        const [{ local }, value, body] = [tree, partAt(parts, 0), partAt(parts, 1)];
        return (frame) => {
          local.value = value(frame);
          return body(frame);
        };
      }
      default:
        return looping(tree.op, tree.local, partAt(parts, 0) as (frame: Frame<C>) => unknown[], partAt(parts, 1));
    }
  }

  const run = closureOf(root);
  return (context) => run({ context, known: null });
}

function calling<C>(call: Call<C>, [a, b, c]: readonly Run<C>[], zero: unknown): Run<C> {
  if (!a) return (frame) => call(frame.context) ?? zero;
  if (!b) return (frame) => call(frame.context, a(frame)) ?? zero;
  if (!c) return (frame) => call(frame.context, a(frame), b(frame)) ?? zero;
  return (frame) => call(frame.context, a(frame), b(frame), c(frame)) ?? zero;
}

function choosing<C>(op: '&&' | '||' | '?:', parts: readonly Run<C>[]): Run<C> {
  const [test, second, last] = [partAt(parts, 0), partAt(parts, 1), partAt(parts, -1)];
  if (op === '&&') return (frame) => test(frame) === true && second(frame);
  if (op === '||') return (frame) => test(frame) === true || second(frame);
  return (frame) => (test(frame) === true ? second(frame) : last(frame));
}

function looping<C>(op: Loop, local: Local, list: (frame: Frame<C>) => readonly unknown[], body: Run<C>): Run<C> {
  if (op === 'exists' || op === 'all') {
    const decisive = op === 'exists';
    return (frame) => {
      for (const item of list(frame)) {
        local.value = item;
        if (body(frame) === decisive) return decisive;
      }
      return !decisive;
    };
  }
  const collect = (frame: Frame<C>): unknown[] => {
    const results = [];
    for (const item of list(frame)) {
      local.value = item;
      const result = body(frame);
      if (op === 'map') results.push(result);
      else if (result === true) results.push(item);
    }
    return results;
  };
  return op === 'exists_one' ? (frame) => collect(frame).length === 1 : collect;
}
