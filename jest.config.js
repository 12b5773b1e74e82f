const { GTP_RHINO, NGINX, PGBOUNCER } = require('./test/machines/find-programs');
const { PURE_FOLDERS } = require('./test/projects');
const swc = require('./test/swc-options');

// `npm test` sets `quick`, and `npm run test:full` sets `full`. With neither, every test file runs by itself.
const set = process.env.OUTFLANK_TEST_SET;

const shared = {
  transform: { '\\.ts$': ['@swc/jest', swc], '(cel-js|iconv-lite|import-meta-resolve)/.+\\.js$': ['@swc/jest', swc] },
  // These three libraries are ES modules, which Node can require but Jest cannot.
  transformIgnorePatterns: ['node_modules/(?!@marcbachmann/cel-js/|iconv-lite/|import-meta-resolve/)'],
  moduleNameMapper: {
    '^@outflank/([\\w-]+)$': '<rootDir>/libs/$1/src',
    '^outflank/([\\w-]+)$': '<rootDir>/libs/$1/src/public',
  },
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  // Reaching a global through Jest's sandbox is slow, and the tests play millions of moves.
  sandboxInjectedGlobals: ['Math', 'Object', 'Number', 'Set', 'Map', 'Array', 'Infinity'],
};

function testMatch(project, folders) {
  const files = (suffix) => folders.map((folder) => `<rootDir>/${folder}**/*${suffix}.test.ts`);
  const groups = `<rootDir>/test/groups/${project}-*.test.ts`;
  return { quick: [groups], full: [groups, ...files('.{slow,corpus}')] }[set] ?? files('');
}

const leftOut = set ? [] : ['<rootDir>/test/groups/'];
function leaveOut(pattern, warning) {
  leftOut.push(pattern);
  if (set !== 'quick') console.warn(warning);
}
if (!process.env.OUTFLANK_CORPUS)
  leaveOut('\\.corpus\\.test\\.ts$', 'The corpus tests are left out: OUTFLANK_CORPUS names no folder of real games.');
if (!PGBOUNCER)
  leaveOut('/pgbouncer\\.slow\\.test\\.ts$', 'The PgBouncer tests are left out: pgbouncer is not installed.');
if (!NGINX) leaveOut('/nginx\\.slow\\.test\\.ts$', 'The nginx tests are left out: nginx is not installed.');
if (!GTP_RHINO)
  leaveOut('/gtp-rhino\\.slow\\.test\\.ts$', 'The gtp-rhino tests are left out: grhino is not installed.');

module.exports = {
  testTimeout: 60_000,
  // More than two cores would suggest, since many tests wait. Many more would pass Postgres's 100 connections.
  maxWorkers: set === 'quick' ? 4 : 3,
  testSequencer: '<rootDir>/test/sequencer.js',
  workerIdleMemoryLimit: '1GB',
  projects: [
    {
      ...shared,
      displayName: 'rules',
      testMatch: testMatch('rules', PURE_FOLDERS),
      testPathIgnorePatterns: leftOut,
    },
    {
      ...shared,
      displayName: 'postgres',
      testMatch: testMatch('postgres', ['{apps,libs,test}/']),
      testPathIgnorePatterns: [...PURE_FOLDERS.map((folder) => `<rootDir>/${folder}`), ...leftOut],
      globalSetup: '<rootDir>/test/global-setup.ts',
      globalTeardown: '<rootDir>/test/global-teardown.ts',
    },
  ],
};
