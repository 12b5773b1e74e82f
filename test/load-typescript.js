// Preloaded into worker threads under Jest, whose own transform does not reach them, so that they run the sources too.
const { readFileSync } = require('node:fs');
const Module = require('node:module');
const { join } = require('node:path');
const { transformSync } = require('@swc/core');
const swc = require('./swc-options');

const options = { ...swc, module: { type: 'commonjs' } };

require.extensions['.ts'] = (module, filename) => {
  module._compile(transformSync(readFileSync(filename, 'utf8'), options).code, filename);
};

const resolveFilename = Module._resolveFilename;
Module._resolveFilename = (request, ...rest) => {
  const library = /^@outflank\/(.+)/.exec(request)?.[1];
  return resolveFilename.call(Module, library ? join(__dirname, '../libs', library, 'src') : request, ...rest);
};
