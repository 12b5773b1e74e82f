import { excerpt, invalidRequest } from './invalid-request';
import { requireStorable } from './storable';

export const MAX_BODY_BYTES = 1024 * 1024;

export const WRONG_CONTENT_TYPE = invalidRequest({
  code: 'unsupported-content-type',
  path: '',
  message: 'Send the body as JSON, with the header "Content-Type: application/json".',
});

// Given no type, `curl -d` labels a body as a form, and fetch() as plain text.
const READ_AS_JSON = /^(?:application\/(?:(?:[\w.-]+\+)?json|x-www-form-urlencoded)|text\/plain)\s*(?:;|$)/i;

// Each decoder drops its own byte order mark.
const UTF_8 = new TextDecoder('utf-8', { fatal: true });
const UTF_16LE = new TextDecoder('utf-16le', { fatal: true });

/** No body reads as an object with no fields. */
export function readJsonBody(bytes: Buffer | undefined, contentType: string | undefined): Record<string, unknown> {
  if (!bytes?.length) return {};
  if (contentType && !READ_AS_JSON.test(contentType)) throw WRONG_CONTENT_TYPE;

  const text = decode(bytes);
  if (text.trim() === '') return {};
  return requireBody(parseJson(text, 'body'));
}

export function requireBody(body: unknown): Record<string, unknown> {
  if (!isObject(body)) throw refuse('not-an-object', 'The body must be a JSON object, such as {"name": "Ada"}.');
  requireStorable(body);
  return body;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function decode(bytes: Buffer): string {
  try {
    if (bytes[0] === 0xff && bytes[1] === 0xfe) return UTF_16LE.decode(bytes);
    if (bytes[0] === 0xfe && bytes[1] === 0xff) return UTF_16LE.decode(Buffer.from(bytes).swap16());
    return UTF_8.decode(bytes);
  } catch {
    throw refuse('malformed-json', 'The body is not UTF-8 text. Send it uncompressed, in UTF-8.');
  }
}

export function parseJson(text: string, what: 'body' | 'message'): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8 quotes the text around the fault, which may be a password.
    const { message } = error as Error;
    const fault = message.endsWith('is not valid JSON') ? 'Unexpected character. Check its quotes and commas' : message;
    throw refuse('malformed-json', `The ${what} is not valid JSON: ${excerpt(fault)}.`);
  }
}

function refuse(code: string, message: string): Error {
  return invalidRequest({ code, path: '', message });
}
