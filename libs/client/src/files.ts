import type { Connection } from './connection';
import type { QueryOf, Schemas } from './types';

export interface ExportedGame {
  /** The name to save it under. */
  readonly fileName: string;
  readonly contentType: string;
  readonly text: string;
}

/** A `File`, or a name with its content. */
export type UploadFile =
  | (Blob & { readonly name: string })
  | { readonly name: string; readonly content: Blob | Uint8Array<ArrayBuffer> | string };

/** The server's own limit on a request. */
const UPLOAD_MS = 300_000;

type Answer<T> = { data?: T; error?: unknown; response: Response };

/** An answer's text, with the name and type that its headers give it. */
export function downloaded({ data: text = '', error, response }: Answer<string>): Answer<ExportedGame> {
  const fileName = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  const contentType = response.headers.get('content-type') ?? '';
  return { data: fileName === undefined ? undefined : { fileName, contentType, text }, error, response };
}

/** Games as files. */
export class Files {
  constructor(private readonly connection: Connection) {}

  formats(query: QueryOf<'listFormats'> = {}): Promise<Schemas['FormatListDto']> {
    return this.connection.call((http) => http.GET('/v1/formats', { params: { query } }), { expect: 'formats' });
  }

  /** Each format that is written, with whether it can hold this game, and what it would leave out. */
  formatsFor(id: string): Promise<Schemas['GameFormatListDto']> {
    return this.connection.call((http) => http.GET('/v1/games/{id}/formats', { params: { path: { id } } }), {
      expect: 'formats',
    });
  }

  export(id: string, format?: string): Promise<ExportedGame> {
    const params = { path: { id }, query: { format } };
    return this.connection.call<ExportedGame>(
      (http) => http.GET('/v1/games/{id}/export', { params, parseAs: 'text' }).then(downloaded),
      { expect: 'text' },
    );
  }

  /** For an admin. Starts a job, whose result says what was imported. `encoding` is of the files that are not in Unicode. */
  upload(
    files: Iterable<UploadFile>,
    { dryRun, encoding }: { dryRun?: boolean; encoding?: string } = {},
  ): Promise<Schemas['StartedJobDto']> {
    const form = new FormData();
    for (const file of files) {
      const content = 'content' in file ? new Blob([file.content]) : file;
      form.append('file', content, file.name);
    }
    return this.connection.call(
      (http) =>
        http.POST('/v1/imports', { params: { query: { dryRun, encoding } }, body: {}, bodySerializer: () => form }),
      { expect: 'id', once: true, timeoutMs: UPLOAD_MS },
    );
  }

  /** For an admin. A page of the uploads' imports, newest first, each with its first files and notes. */
  imports(query: QueryOf<'listImports'> = {}): Promise<Schemas['ImportPageDto']> {
    return this.connection.call((http) => http.GET('/v1/imports', { params: { query } }), { expect: 'imports' });
  }

  /** For an admin. */
  getImport(id: string): Promise<Schemas['ImportDto']> {
    return this.connection.call((http) => http.GET('/v1/imports/{id}', { params: { path: { id } } }), {
      expect: 'progress',
    });
  }
}
