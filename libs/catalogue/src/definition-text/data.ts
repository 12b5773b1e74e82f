import { quote } from '@outflank/rules';
import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { type Finding, findingAt, type Source } from './source';
import { MAX_DEPTH, TOO_DEEP } from './tokens';

/** As large as the API lets a body be. */
export const MAX_BYTES = 2 ** 20;

const MAX_FINDINGS = 20;
const UNSTORABLE = /[\0\p{Cs}]/u;

type Path = readonly (string | number)[];

export interface DocumentData {
  readonly value: unknown;
  readonly problems: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** The node that each alias stands for. */
  readonly aliases: ReadonlyMap<Alias, ParsedNode>;
}

/** The JSON value of a document, and the places that YAML would misread. */
export function readData(source: Source, root: ParsedNode): DocumentData {
  const reader = new DataReader(source);
  return {
    value: reader.read(root, []),
    problems: reader.problems,
    warnings: reader.warnings,
    aliases: reader.aliases,
  };
}

/** A key as it was written: `010` stays `010`. */
export const keyText = (key: ParsedNode | null): string | undefined => (isScalar(key) ? key.source : undefined);

class DataReader {
  readonly problems: Finding[] = [];
  readonly warnings: Finding[] = [];
  readonly aliases = new Map<Alias, ParsedNode>();
  private readonly anchors = new Map<string, ParsedNode>();
  /** Counts every value, through aliases too, so that a few lines cannot expand to gigabytes. */
  private bytesLeft = MAX_BYTES;
  private outerAlias: ParsedNode | undefined;

  constructor(private readonly source: Source) {}

  read(node: ParsedNode | null, path: Path): unknown {
    if (node === null || this.bytesLeft < 0) return null;
    this.bytesLeft -= isScalar(node) ? node.source.length + 1 : 1;
    if (this.bytesLeft < 0)
      return this.stop('too-large', 'With its aliases written out, the definition is over 1 MB.', node);
    if (path.length >= MAX_DEPTH) return this.stop('too-deep', TOO_DEEP, node);
    if (isAlias(node)) return this.follow(node, path);
    if (node.anchor && !this.outerAlias) this.anchors.set(node.anchor, node);
    if (isScalar(node)) return this.scalar(node, path);
    return isMap(node) ? this.map(node, path) : node.items.map((item, index) => this.read(item, [...path, index]));
  }

  private follow(alias: Alias.Parsed, path: Path): unknown {
    const target = this.aliases.get(alias) ?? this.anchors.get(alias.source);
    if (!target)
      return this.stop(
        'invalid-syntax',
        `YAML takes \`*\` for an alias, and there is no anchor ${quote(`&${alias.source}`)}. If this is text, put it in quotes.`,
        alias,
      );
    if (target.range[0] <= alias.range[0] && alias.range[0] < target.range[1]) {
      return this.stop('invalid-syntax', 'This alias stands inside its own anchor.', alias);
    }
    this.aliases.set(alias, target);
    const outer = this.outerAlias;
    this.outerAlias ??= alias;
    const value = this.read(target, path);
    this.outerAlias = outer;
    return value;
  }

  private scalar(node: Scalar.Parsed, path: Path): unknown {
    const { value } = node;
    if (typeof value === 'number' && !Number.isFinite(value)) {
      this.addFinding(this.problems, 'invalid-value', `${quote(node.source)} is not a finite number.`, node, path);
    } else if (typeof value === 'string' && UNSTORABLE.test(value)) {
      this.addFinding(this.problems, 'invalid-text', 'Text cannot hold NUL or a lone surrogate.', node, path);
    } else if (node.type === 'PLAIN' && this.isCutShort(node)) {
      const message = `YAML takes \` #\` for a comment, so this value is only ${quote(value)}. To keep the rest, put the whole value in quotes.`;
      this.addFinding(this.warnings, 'cut-by-comment', message, node, path);
    }
    return value;
  }

  /** `Game #2`, `No corners #ever` and `a == "# b"`, but not a value with an ordinary comment after it. */
  private isCutShort({ value, range: [, end] }: Scalar.Parsed): boolean {
    const [, next] = /^ #([^\n]?)/.exec(this.source.text.slice(end, end + 3)) ?? [];
    if (typeof value !== 'string' || next === undefined) return false;
    return /\d/.test(next) || (/\S/.test(next) && value.includes(' ')) || value.split('"').length % 2 === 0;
  }

  private map({ items, flow }: YAMLMap.Parsed, path: Path): object {
    const keys = new Map<string, ParsedNode>();
    const merged: [string, unknown][] = [];
    const entries = items.flatMap(({ key, value }, index): [string, unknown][] => {
      const name = keyText(key);
      const refuse = (code: string, message: string): [] => {
        this.addFinding(this.problems, code, message, key, [...path, name ?? '']);
        return [];
      };
      if (name === undefined) return refuse('invalid-syntax', 'A key must be plain text.');
      if (name === '__proto__' || UNSTORABLE.test(name))
        return refuse('forbidden-key', `${quote(name)} cannot be a key.`);
      const before = items[index - 1]?.value;
      if (flow && value === null && isScalar(before) && before.type === 'PLAIN' && typeof before.value === 'string') {
        return refuse(
          'invalid-syntax',
          `Between braces a comma ends a value, so this one is only ${quote(before.value)}. Put the whole value in quotes.`,
        );
      }
      const earlier = keys.get(name);
      if (earlier && this.problems.length < MAX_FINDINGS) {
        const advice =
          path.join() === 'rules'
            ? `, or give each a label, as in ${quote(`${name.split(':')[0] ?? ''}:second`)}, if the module can repeat`
            : '';
        refuse(
          'duplicate-key',
          `${quote(name)} is already on line ${this.source.place(earlier.range[0]).line}. Keep one${advice}.`,
        );
      }
      keys.set(name, earlier ?? key);
      if (this.bytesLeft > 0) this.bytesLeft = Math.max(0, this.bytesLeft - name.length);
      const read = this.read(value, [...path, name]);
      if (name !== '<<') return [[name, read]];
      for (const from of [read].flat().reverse()) {
        if (!isRecord(from)) return refuse('invalid-syntax', '`<<` merges a map, or a list of maps.');
        for (const entry of Object.entries(from)) merged.push(entry);
      }
      return [];
    });
    return Object.fromEntries([...merged, ...entries]);
  }

  private addFinding(list: Finding[], code: string, message: string, { range }: ParsedNode, path: Path): void {
    // An alias's target was already checked at its anchor.
    if (this.outerAlias || this.bytesLeft < 0 || list.length >= MAX_FINDINGS) return;
    list.push(findingAt(code, message, range[0], range[1], path.join('.')));
  }

  private stop(code: string, message: string, node: ParsedNode): null {
    const { range } = this.outerAlias ?? node;
    this.problems.push(findingAt(code, message, range[0], range[1]));
    this.bytesLeft = -1;
    return null;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
