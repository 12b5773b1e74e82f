// Preloaded into worker threads under Jest, whose own transform does not reach them, so that they run the sources too.
const { hash, randomUUID } = require('node:crypto');
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { join } = require('node:path');
const swc = require('./swc-options');

const options = { ...swc, module: { type: 'commonjs' } };
const compiler = JSON.stringify([require('@swc/core/package.json').version, options]);
const cache = join(__dirname, '../node_modules/.cache/outflank-threads');

/** A run starts hundreds of threads, so each source is compiled once and kept by its content. */
function compiled(source) {
  const file = join(cache, hash('sha256', compiler + source));
  if (!existsSync(file)) {
    // Renamed when whole, since another thread may be looking for it.
    const draft = `${file}.${randomUUID()}`;
    mkdirSync(cache, { recursive: true });
    writeFileSync(draft, require('@swc/core').transformSync(source, options).code);
    renameSync(draft, file);
  }
  return readFileSync(file, 'utf8');
}

require.extensions['.ts'] = (module, filename) => {
  module._compile(compiled(readFileSync(filename, 'utf8')), filename);
};

const resolveFilename = Module._resolveFilename;
Module._resolveFilename = (request, ...rest) => {
  const library = /^@outflank\/(.+)/.exec(request)?.[1];
  return resolveFilename.call(Module, library ? join(__dirname, '../libs', library, 'src') : request, ...rest);
};
