import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { FORMATS, formatsOf } from '@outflank/records';
import { Catalogue } from '@outflank/rules';
import { selectGameTypes } from '@outflank/variants';

export interface FormatDescription {
  readonly id: string;
  readonly reads: boolean;
  readonly writes: boolean;
  /** Null, as is `mediaType`, for one that is only read. */
  readonly extension: string | null;
  readonly mediaType: string | null;
}

export interface FormatList {
  readonly formats: FormatDescription[];
}

export class ListFormats extends Query<FormatList> {
  constructor(readonly gameType?: string) {
    super();
  }
}

@QueryHandler(ListFormats)
export class ListFormatsHandler implements IQueryHandler<ListFormats> {
  constructor(private readonly catalogue: Catalogue) {}

  execute({ gameType }: ListFormats): Promise<FormatList> {
    const asked = selectGameTypes(this.catalogue, gameType);
    const others = this.catalogue.gameTypes.filter((each) => !asked.includes(each));
    const foreign = new Set(others.flatMap((other) => FORMATS.of(other) ?? []));
    const formats = formatsOf(this.catalogue)
      .filter((format) => !foreign.has(format))
      .map(({ id, writer }) => ({
        id,
        reads: true,
        writes: writer !== undefined,
        extension: writer?.extension ?? null,
        mediaType: writer?.mediaType ?? null,
      }));
    return Promise.resolve({ formats });
  }
}
