import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ImportSummary } from '../import/summary';
import { Imports, type Import } from './imports';

/** Of an import's files, and of each kind of its notes. */
const MAX_LISTED = 10;

export interface ImportPage {
  readonly imports: Import[];
  readonly next: string | null;
  /** How long an import is kept after it has ended. */
  readonly keptDays: number;
}

export class ListImports extends Query<ImportPage> {
  constructor(readonly page: { readonly after?: string; readonly limit: number }) {
    super();
  }
}

/** The uploads that are running or have ended lately, newest first. */
@QueryHandler(ListImports)
export class ListImportsHandler implements IQueryHandler<ListImports> {
  constructor(private readonly imports: Imports) {}

  async execute({ page: { after, limit } }: ListImports): Promise<ImportPage> {
    const found = await this.imports.list(after, limit + 1);
    const imports = found.slice(0, limit).map(({ files, summary, ...rest }) => ({
      ...rest,
      files: files.slice(0, MAX_LISTED),
      summary: summary && shortened(summary),
    }));
    const next = found.length > limit ? (imports.at(-1)?.id ?? null) : null;
    return { imports, next, keptDays: this.imports.keptDays };
  }
}

function shortened(summary: ImportSummary): ImportSummary {
  const short = structuredClone(summary);
  for (const list of ['rejected', 'warnings', 'skipped', 'encodings'] as const)
    short.unlisted[list] += short[list].splice(MAX_LISTED).length;
  return short;
}
