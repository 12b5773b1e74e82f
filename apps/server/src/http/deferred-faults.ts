import type { FastifyReply, FastifyRequest } from 'fastify';

// Fastify refuses these two faults before any guard has run. They are carried past it to the validation guard,
// so that a 401 or a 403 comes first.

const MEDIA_TYPE = /^[\w!#$%&'*+.^`|~-]+\/[\w!#$%&'*+.^`|~-]+\s*(?:;|$)/;

export function deferBadContentType(
  { raw: { headers } }: FastifyRequest,
  _reply: FastifyReply,
  done: () => void,
): void {
  const given = headers['content-type'];
  if (given !== undefined && !MEDIA_TYPE.test(given)) headers['content-type'] = 'application/octet-stream';
  done();
}

/** The request keeps what was sent as its `originalUrl`. */
export function escapeBrokenUrl(url: string): string {
  return hasBrokenEscape(url) ? url.replaceAll('%', '%25') : url;
}

export function hasBrokenEscape(url: string): boolean {
  try {
    if (url.includes('%')) decodeURIComponent(url);
    return false;
  } catch {
    return true;
  }
}
