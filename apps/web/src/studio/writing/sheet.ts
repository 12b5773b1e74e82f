import type { ExpressionCursor } from '../draft/expression-cursor';
import { indexIn, sourceOf } from './scalar-source';
import { schemaAt, type Path, type Schema } from './schema';
import { outlineYaml, type Written } from './yaml-outline';

/** What an editor holds: a definition in YAML, or with `isField` one expression, whose schema is the root. */
export interface Subject {
  readonly root: Schema;
  readonly isField?: boolean;
}

/** An editor's text, with what is written where. */
export interface Sheet extends Subject {
  readonly text: string;
  readonly items: readonly Written[];
}

export const isExpressionAt = (root: Schema, path: Path): boolean =>
  schemaAt(root, path)?.['x-expression'] !== undefined;

export function readSheet({ root, isField = false }: Subject, text: string): Sheet {
  const items: Written[] = isField
    ? [{ kind: 'value', path: [], from: 0, to: text.length, style: 'bare', inFlow: false }]
    : outlineYaml(text, (path) => isExpressionAt(root, path));
  return { root, isField, text, items };
}

export const isExpression = ({ root }: Sheet, { kind, path }: Written): boolean =>
  kind === 'value' && isExpressionAt(root, path);

function touching({ items }: Sheet, offset: number): Written | undefined {
  const margin = ({ style }: Written): number => Number(style === 'single' || style === 'double');
  return items.find((item) => item.from - margin(item) <= offset && offset <= item.to + margin(item));
}

/** What is written at an offset, or else what a letter typed there would be part of. */
export function itemAt(sheet: Sheet, offset: number): Written | undefined {
  const { text } = sheet;
  const item = touching(sheet, offset);
  if (item) return item;
  const typed = touching(readSheet(sheet, `${text.slice(0, offset)}x${text.slice(offset)}`), offset);
  return typed && { ...typed, to: Math.max(typed.from, typed.to - 1) };
}

export const startsWith = (path: Path, start: Path): boolean => start.every((step, index) => path[index] === step);

/** The text of the scalar at a path. */
export function valueAt({ text, items }: Sheet, path: Path): string | undefined {
  const item = items.find(
    (each) => each.kind === 'value' && each.path.length === path.length && startsWith(each.path, path),
  );
  return item && sourceOf(text, item).text;
}

export const keysAt = ({ items }: Sheet, path: Path): string[] =>
  items
    .filter((item) => item.kind === 'key' && item.path.length === path.length + 1 && startsWith(item.path, path))
    .map((item) => String(item.path.at(-1)));

/** The expression that holds the head of a selection. */
export function expressionCursor(sheet: Sheet, anchor: number, head: number): ExpressionCursor | null {
  const item = itemAt(sheet, head);
  if (!item || !isExpression(sheet, item)) return null;
  const written = sourceOf(sheet.text, item);
  const source = written.text.trimEnd();
  const indexOf = (offset: number): number => Math.min(indexIn(written, offset), source.length);
  const span = { start: indexOf(Math.min(anchor, head)), end: indexOf(Math.max(anchor, head)) };
  return { path: item.path, source, span };
}
