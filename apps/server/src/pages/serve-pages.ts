import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** The web app's own routes. Any other path goes to the API. */
const PAGES = [
  '/',
  '/games/:id',
  '/variants/:name',
  '/ratings',
  '/ratings/:variant',
  '/players/:id',
  '/account',
  '/reset',
  '/admin',
  '/admin/*',
  '/tournaments',
  '/tournaments/:id',
  '/tournaments/:id/display',
  '/studio',
  '/studio/*',
  '/analytics',
  '/analytics/*',
];

// Inline styles are how the component library sets its theme, and the editor its own. No script is inline.
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

export const pagesFolder = (): string => join(dirname(require.resolve('outflank/package.json')), 'dist/pages');

/** Serves the web app that `npm run build` left in dist. */
export async function servePages(fastify: FastifyInstance): Promise<void> {
  const folder = pagesFolder();
  // Tests run the server from its sources, perhaps with nothing built.
  if (!existsSync(folder)) return;
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': POLICY,
    'cache-control': 'no-cache',
  };
  // Read each time, since a new build replaces the scripts that it names.
  const readPage = (): Promise<Buffer> => readFile(join(folder, 'index.html'));
  for (const path of PAGES)
    fastify.get(path, (_request, reply) => readPage().then((page) => reply.headers(headers).send(page)));

  // An asset's name holds a hash of its content.
  const assets = { root: join(folder, 'assets'), prefix: '/assets/', maxAge: '1y', immutable: true };
  await fastify.register(fastifyStatic, { ...assets, preCompressed: true, index: false, decorateReply: false });
}
