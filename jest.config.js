const { PGBOUNCER } = require('./test/machines/find-pgbouncer');
const swc = require('./test/swc-options');

const shared = {
  transform: { '\\.ts$': ['@swc/jest', swc], '(cel-js|iconv-lite)/.+\\.js$': ['@swc/jest', swc] },
  // The CEL library and iconv-lite are ES modules, which Node can require but Jest cannot.
  transformIgnorePatterns: ['node_modules/(?!@marcbachmann/cel-js/|iconv-lite/)'],
  moduleNameMapper: {
    '^@outflank/([\\w-]+)$': '<rootDir>/libs/$1/src',
    '^outflank/([\\w-]+)$': '<rootDir>/libs/$1/src/public',
  },
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
};

const pure = ['rules', 'bots', 'records', 'reversi', 'santorini', 'testing'].map((name) => `<rootDir>/libs/${name}/`);

const leftOut = process.env.OUTFLANK_CORPUS ? [] : ['\\.corpus\\.test\\.ts$'];
if (leftOut.length > 0) console.warn('The corpus tests are left out: OUTFLANK_CORPUS names no folder of real games.');
if (!PGBOUNCER) {
  leftOut.push('/pgbouncer\\.test\\.ts$');
  console.warn('The PgBouncer tests are left out: pgbouncer is not installed.');
}

module.exports = {
  testTimeout: 60_000,
  projects: [
    {
      ...shared,
      displayName: 'rules',
      testMatch: pure.map((folder) => `${folder}**/*.test.ts`),
      testPathIgnorePatterns: leftOut,
      // Reaching a global through Jest's sandbox is slow, and these tests play millions of moves.
      sandboxInjectedGlobals: ['Math', 'Object', 'Number', 'Set', 'Map', 'Array', 'Infinity'],
    },
    {
      ...shared,
      displayName: 'postgres',
      testMatch: ['<rootDir>/{apps,libs,test}/**/*.test.ts'],
      testPathIgnorePatterns: [...pure, ...leftOut],
      globalSetup: '<rootDir>/test/global-setup.ts',
      globalTeardown: '<rootDir>/test/global-teardown.ts',
    },
  ],
};
