import { loadCatalogue } from '@outflank/catalogue';
import { changesBetween } from '@outflank/client';
import { builtInVariants, parentsOf, quote, type Variant } from '@outflank/rules';
import type { VariantView } from '@outflank/variants';
import { describeChanges } from '../../definitions/changes';
import { type DefinitionFile, readDefinitionFile, requireOneInput } from '../../definitions/definition-file';
import { fetchParents, hasPublishedParent } from '../../definitions/parents';
import { InvalidFile } from '../../definitions/report';
import { resolveFile } from '../../definitions/resolve-file';
import { UsageError } from '../../failure';
import { withServer } from '../../server/with-server';
import { readSettings } from '../../settings/settings';
import { print, printJson, warn } from '../../terminal';
import { isVariantName, type VariantFlags } from './arguments';

interface Reference {
  readonly name: string;
  readonly revision?: number;
}

type Operand = Reference | DefinitionFile;

interface Side {
  readonly label: string;
  readonly variant: Variant;
  readonly text: string | undefined;
  /** Of a revision. */
  readonly publishedAt?: string;
  /** The published revisions that a file was resolved on. */
  readonly parents?: readonly VariantView[];
}

export async function diff(first: string, second: string | undefined, flags: VariantFlags): Promise<void> {
  requireOneInput([first, second]);
  const read = async (text: string): Promise<Operand> => referenceIn(text) ?? readDefinitionFile(text);
  const [from, to] = await sidesOf(await read(first), second === undefined ? undefined : await read(second), flags);

  const changes = changesBetween(from.variant, to.variant);
  const { parents = [] } = to;
  if (flags.json) printJson({ from: from.label, to: to.label, changes, ...revisionsOf(parents) });
  else if (changes.length === 0) print(`${from.label} and ${to.label} have the same rules, options and titles.`);
  else print(`--- ${from.label}`, `+++ ${to.label}`, ...describeChanges(changes));
  if (!flags.json && changes.length === 0 && from.text && to.text && from.text !== to.text)
    warn('note: They are written differently, as in their comments or layout.');
  for (const { name, revision, changedAt } of parents)
    if (!flags.json && from.publishedAt && changedAt > from.publishedAt)
      warn(`note: ${to.label} builds on ${name}@${revision}, which is newer than ${from.label}.`);
}

/** As a check's report gives them. */
function revisionsOf(parents: readonly VariantView[]): object {
  if (parents.length === 0) return {};
  const parentRevisions = Object.fromEntries(parents.map(({ name, revision }) => [name, revision]));
  return { parentRevision: parents.length === 1 ? parents[0]?.revision : undefined, parentRevisions };
}

/** Whatever is not a name, with or without a revision, is a file. */
function referenceIn(text: string): Reference | undefined {
  const [, name, revision] = /^([^@]+)(?:@([^./\\]*))?$/.exec(text) ?? [];
  if (!isVariantName(name)) return undefined;
  if (revision === undefined) return { name };
  if (/^[1-9]\d{0,8}$/.test(revision)) return { name, revision: Number(revision) };
  throw new UsageError(`The revision in ${quote(text)} must be a whole number from 1.`);
}

async function sidesOf(first: Operand, second: Operand | undefined, flags: VariantFlags): Promise<[Side, Side]> {
  const files = (second ? [first, second] : [first]).filter((operand) => 'source' in operand);
  // Refuses an unreadable file before a database is started.
  for (const file of files) if (!file.definition) throw new InvalidFile(file);
  const catalogue = await loadCatalogue(files.length > 0 ? readSettings(flags).plugins : []);
  const builtIn = builtInVariants(catalogue);
  const ofFile = (file: DefinitionFile, parents: ReadonlyMap<string, Variant> = builtIn): Side => ({
    label: file.source.name,
    text: file.source.text,
    variant: resolveFile(catalogue, file, parents),
  });

  const [a, b] = files;
  if (a && b && !files.some((file) => hasPublishedParent(file, builtIn))) return [ofFile(a), ofFile(b)];
  return withServer(flags, async (client) => {
    const sideOf = async (operand: Operand): Promise<Side> => {
      if (!('source' in operand)) return ofPublished(await client.variants.get(operand.name, operand.revision));
      const published = await fetchParents(client, operand);
      const parents = parentsOf(operand.definition).flatMap((name) => published.get(name) ?? []);
      return { ...ofFile(operand, published), parents };
    };
    if (second) return [await sideOf(first), await sideOf(second)];
    if ('source' in first) {
      const side = await sideOf(first);
      const { name } = side.variant.definition;
      if (name === undefined) throw new UsageError(`${side.label} has no \`name\`, so say what to compare it with.`);
      return [await sideOf({ name }), side];
    }
    const latest = await client.variants.get(first.name, first.revision);
    if (latest.revision === 1) throw new Error(`${first.name} has no revision before 1. Say what to compare it with.`);
    return [await sideOf({ name: first.name, revision: latest.revision - 1 }), ofPublished(latest)];
  });
}

const ofPublished = (variant: VariantView): Side => ({
  label: `${variant.name}@${variant.revision}`,
  variant,
  text: variant.source,
  publishedAt: variant.publishedAt,
});
