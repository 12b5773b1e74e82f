import { type Catalogue, definitionSchema, parseInput, resolveVariant, type Variant } from '@outflank/rules';
import { warnLines } from '../terminal';
import type { DefinitionFile } from './definition-file';
import { InvalidFile, FileReport } from './report';

/** The rules that a file stands for, without playing them as a check would. Throws InvalidFile. */
export function resolveFile(
  catalogue: Catalogue,
  file: DefinitionFile,
  parents: ReadonlyMap<string, Variant>,
): Variant {
  if (!file.definition) throw new InvalidFile(file);
  const definition = parseInput(definitionSchema, file.definition, 'invalid-definition', []);
  const variant = definition.ok ? resolveVariant(catalogue, definition.value, parents) : definition;
  if (!variant.ok) throw new InvalidFile(file, variant);
  warnLines(new FileReport(file).lines());
  return variant.value;
}
