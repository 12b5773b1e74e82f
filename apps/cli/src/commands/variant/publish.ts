import { changesBetween, OutflankError } from '@outflank/client';
import { definitionSchema, parseInput, type Problem } from '@outflank/rules';
import { describeChanges } from '../../definitions/changes';
import { type DefinitionFile, readDefinitionFile } from '../../definitions/definition-file';
import { type Findings, InvalidFile, FileReport } from '../../definitions/report';
import { withServer } from '../../server/with-server';
import { print, printJson, warnLines } from '../../terminal';
import { type ExpectedParents, isVariantName, type VariantFlags } from './arguments';
import { textToKeep } from './shown-text';

interface PublishFlags extends VariantFlags {
  readonly expectedRevision?: number;
  readonly expectedParentRevision?: ExpectedParents;
}

const MISSING_NAME: Problem = {
  code: 'invalid-definition',
  path: 'name',
  message: 'To be published, a definition needs a `name`, made of a-z, 0-9 and hyphens.',
};

const ONLY_TEXT = 'Only its comments or layout changed.';

export async function publish(path: string, flags: PublishFlags): Promise<void> {
  const file = await readDefinitionFile(path);
  const { definition } = file;
  if (!definition) throw refusalOf(file, {});
  const { name } = definition;
  if (!isVariantName(name)) {
    const parsed = parseInput(definitionSchema, definition, MISSING_NAME.code, []);
    throw refusalOf(file, {
      problems: [...(name === undefined ? [MISSING_NAME] : []), ...(parsed.ok ? [] : parsed.problems)],
    });
  }

  // Printed before the database is released, so that a failure there cannot hide a new revision.
  await withServer(flags, async (client) => {
    const published = await client.variants
      .publish(
        name,
        textToKeep(file.source.text, definition) ?? definition,
        flags.expectedRevision,
        flags.expectedParentRevision,
      )
      .catch((error: unknown) => {
        throw error instanceof OutflankError && error.problem.problems ? refusalOf(file, error.problem) : error;
      });
    const report = new FileReport(file, published);
    const { revision, changed } = published;
    if (!flags.json) {
      warnLines(report.lines());
      print(
        changed
          ? `Published ${name}, revision ${revision}.`
          : `Nothing changed: ${name} stays at revision ${revision}.`,
      );
    }
    const before = changed && revision > 1 ? await client.variants.get(name, revision - 1) : published;
    const changes = changesBetween(before, published);
    if (flags.json) printJson({ ...published, warnings: report.json().warnings, changes });
    // On standard error, which leaves scripts one line to read.
    else if (changed && published.changedAt !== published.publishedAt) warnLines([ONLY_TEXT]);
    else warnLines(describeChanges(changes));
  });
}

function refusalOf(file: DefinitionFile, findings: Findings): Error {
  return new InvalidFile(file, findings, 'Nothing was published.');
}
