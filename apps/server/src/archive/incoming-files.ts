import { on } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { Busboy, type BusboyFileStream, type BusboyInstance } from '@fastify/busboy';
import type { IncomingFile } from '@outflank/archive';
import { formatCount } from '@outflank/records';
import { Refused } from '@outflank/rules';
import { bodyOf, excerpt, invalidRequest, type BodyLimit } from '../http';
import { UPLOAD_LIMITS } from './upload-limits';

export const UPLOAD_LIMIT: BodyLimit = {
  bytes: UPLOAD_LIMITS.bytes,
  detail: 'An upload is at most 100 MB. Send it in parts, or run "outflank import" beside the database.',
};

type Part = [field: string, file: BusboyFileStream, fileName?: string];

const USAGE = 'Send a file as the body, or files as multipart/form-data, as "curl -F file=@games.pgn" does.';
const refuse = (code: string, message: string): Refused =>
  invalidRequest({ code, path: '', message: `${message} ${USAGE}` });

/** The files of a form, or else the body itself, under the name given. Nothing is read until it is asked for. */
export async function* incomingFiles(request: IncomingMessage, name: string): AsyncIterable<IncomingFile> {
  const contentType = request.headers['content-type'] ?? '';
  const body = notEmpty(bodyOf(request, UPLOAD_LIMIT));
  if (/^multipart\/form-data\s*(?:;|$)/i.test(contentType)) yield* filesOfForm(body, contentType);
  else yield { name: excerpt(name), content: body };
}

async function* notEmpty(body: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let isEmpty = true;
  for await (const piece of body) {
    isEmpty = false;
    yield piece;
  }
  if (isEmpty) throw refuse('no-file', 'The body is empty.');
}

async function* filesOfForm(body: AsyncIterable<Buffer>, contentType: string): AsyncIterable<IncomingFile> {
  const form = formParser(contentType);
  const source = Readable.from(body, { objectMode: false });
  const failure = new AbortController();
  const open = new Set<BusboyFileStream>();
  /** Passes the first failure, of the body, the form or a file, on to every reader. */
  const fail = (error: Error): void => {
    failure.abort(error);
    source.unpipe(form);
    for (const file of open) file.destroy(failure.signal.reason as Error);
  };
  const malformed = (): void => fail(refuse('malformed-form', 'The form is damaged or cut short.'));

  source.on('error', fail);
  form.on('error', malformed);
  form.on('field', (field?: string) =>
    fail(refuse('unknown-field', `The part "${excerpt(field ?? '')}" is not a file.`)),
  );
  form.on('filesLimit', () =>
    fail(
      new Refused({ code: 'too-large', detail: `An upload has at most ${formatCount(UPLOAD_LIMITS.files)} files.` }),
    ),
  );
  form.on('file', (_field, file) => {
    open.add(file);
    file.on('error', malformed).once('end', () => open.delete(file));
  });

  try {
    const parts = on(form, 'file', { signal: failure.signal, close: ['finish'] }) as AsyncIterable<Part>;
    source.pipe(form);
    let count = 0;
    for await (const [, file, fileName] of parts) {
      failure.signal.throwIfAborted();
      count++;
      yield { name: excerpt(fileName ?? '') || `file ${count}`, content: contentOf(file, failure.signal) };
    }
    failure.signal.throwIfAborted();
    if (count === 0) throw refuse('no-file', 'The form has no file.');
  } catch (error) {
    failure.signal.throwIfAborted();
    throw error;
  } finally {
    source.destroy();
  }
}

function formParser(contentType: string): BusboyInstance {
  try {
    const limits = { files: UPLOAD_LIMITS.files, fieldSize: 0 };
    return new Busboy({ headers: { 'content-type': contentType }, preservePath: true, limits });
  } catch {
    throw refuse('malformed-form', 'The Content-Type of the form has no usable boundary.');
  }
}

/** Fails with the cause that was found first, and not with the parser's own error. */
async function* contentOf(file: BusboyFileStream, failed: AbortSignal): AsyncIterable<Buffer> {
  try {
    yield* file as AsyncIterable<Buffer>;
  } catch (error) {
    failed.throwIfAborted();
    throw error;
  }
}
