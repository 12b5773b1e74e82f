import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';
import { directImports } from './direct-imports.config.mjs';
import { embedBuild } from './embed.config.mjs';

const path = (relative) => join(import.meta.dirname, relative);

/** The server sends these as they are, and so spends no time on compressing. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }, bundle) {
    for (const [name, file] of Object.entries(bundle).filter(([each]) => /\.(js|css)$/.test(each))) {
      const text = file.code ?? file.source;
      writeFileSync(join(dir, `${name}.gz`), gzipSync(text, { level: 9 }));
      writeFileSync(
        join(dir, `${name}.br`),
        brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
      );
    }
  },
};

export default defineConfig({
  root: path('.'),
  logLevel: 'warn',
  plugins: [directImports('@mantine/core'), precompress, embedBuild()],
  resolve: { alias: [{ find: /^@outflank\/(.+)/, replacement: path('../../libs/$1/src') }] },
  build: {
    outDir: path('../../dist/pages'),
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    // "use client" is for rendering on a server, which these pages never are.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  // For `npm run dev`, beside a server on the usual port.
  server: { proxy: { '/v1': { target: 'http://127.0.0.1:3000', ws: true } } },
});
