import type { Connection } from './connection';
import type { QueryOf, Schemas, Variant } from './types';

type Definition = Readonly<Record<string, unknown>>;

const named = (name: string) => ({ params: { path: { name } } });

export class Variants {
  constructor(private readonly connection: Connection) {}

  list(): Promise<Schemas['VariantListDto']> {
    return this.connection.call((http) => http.GET('/v1/variants'), { expect: 'variants' });
  }

  get(name: string, revision?: number): Promise<Variant> {
    const params = { path: { name }, query: { revision } };
    return this.connection.call((http) => http.GET('/v1/variants/{name}', { params }), { expect: 'resolved' });
  }

  history(name: string): Promise<Schemas['RevisionListDto']> {
    return this.connection.call((http) => http.GET('/v1/variants/{name}/history', named(name)), {
      expect: 'revisions',
    });
  }

  /** The variant as its players are told it. With a `game`, it has that game's revision and options. */
  guide(name: string, query: QueryOf<'getVariantGuide'> = {}): Promise<Schemas['VariantGuideDto']> {
    const params = { path: { name }, query };
    return this.connection.call((http) => http.GET('/v1/variants/{name}/guide', { params }), { expect: 'revisions' });
  }

  contracts(name: string): Promise<Schemas['ContractListDto']> {
    return this.connection.call((http) => http.GET('/v1/variants/{name}/contracts', named(name)), {
      expect: 'operations',
    });
  }

  /** The game types that the server has loaded, and what each offers. */
  gameTypes(): Promise<Schemas['GameTypeListDto']> {
    return this.connection.call((http) => http.GET('/v1/game-types'), { expect: 'gameTypes' });
  }

  /** With `expressions`, the parameters' schemas say which fields are expressions, and what each can use. */
  modules(gameType?: string, options: { expressions?: boolean } = {}): Promise<Schemas['ModuleListDto']> {
    return this.connection.call((http) => http.GET('/v1/modules', { params: { query: { gameType, ...options } } }), {
      expect: 'modules',
    });
  }

  /** A JSON Schema of a definition. */
  schema(): Promise<Record<string, unknown>> {
    return this.connection.call((http) => http.GET('/v1/variant-schema'), { expect: '$schema' });
  }

  /** Plays moves in a game that is not stored. With `include: 'board'`, the state has a `board` for any game type. */
  preview(body: Schemas['ScenarioDto'], query: QueryOf<'preview'> = {}): Promise<Schemas['PreviewDto']> {
    return this.connection.call((http) => http.POST('/v1/preview', { params: { query }, body }), { expect: 'state' });
  }

  /** Says, for each candidate, whether a new game of the variant may have it as its `rules`. */
  checkOptions(variant: string, candidates: Definition[]): Promise<Schemas['OptionResultsDto']> {
    return this.connection.call((http) => http.POST('/v1/option-checks', { body: { variant, candidates } }), {
      expect: 'results',
    });
  }

  /** The rules and cards that a draft can start from. */
  gallery(): Promise<Schemas['GalleryDto']> {
    return this.connection.call((http) => http.GET('/v1/gallery'), { expect: 'entries' });
  }

  /** Says what to write in a draft to add some of the gallery's entries, or why they clash. It stores nothing. */
  mix(body: Schemas['MixRequestDto']): Promise<Schemas['MixDto']> {
    return this.connection.call((http) => http.POST('/v1/gallery/mixes', { body }), { expect: 'clashes' });
  }

  check(definition: Definition): Promise<Schemas['CheckReportDto']> {
    return this.connection.call((http) => http.POST('/v1/variant-checks', { body: { definition } }), {
      expect: 'problems',
    });
  }

  /**
   * A retry makes no second revision, but with `expectedRevision` it would conflict with the first try.
   * `expectedParents` is the revision of the one parent, or revisions by name.
   * Given as YAML or JSON text, the definition is kept with its comments and layout, as the revision's `source`.
   */
  publish(
    name: string,
    definition: Definition | string,
    expectedRevision?: number,
    expectedParents?: number | Readonly<Record<string, number>>,
  ): Promise<Schemas['PublishedDto']> {
    const parents =
      typeof expectedParents === 'object'
        ? { expectedParentRevisions: expectedParents }
        : { expectedParentRevision: expectedParents };
    const body = {
      ...(typeof definition === 'string' ? { source: definition } : definition),
      expectedRevision,
      ...parents,
    };
    return this.connection.call((http) => http.PUT('/v1/variants/{name}', { ...named(name), body }), {
      expect: 'revision',
      once: expectedRevision !== undefined,
    });
  }

  retire(name: string): Promise<Schemas['VariantSummaryDto']> {
    return this.connection.call((http) => http.POST('/v1/variants/{name}/retire', named(name)), { expect: 'retired' });
  }

  restore(name: string): Promise<Schemas['VariantSummaryDto']> {
    return this.connection.call((http) => http.POST('/v1/variants/{name}/restore', named(name)), { expect: 'retired' });
  }
}
