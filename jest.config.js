const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

const shared = {
  transform: { '\\.ts$': ['@swc/jest', swc] },
  moduleNameMapper: { '^@outflank/([\\w-]+)$': '<rootDir>/libs/$1/src' },
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
};

const pure = ['rules', 'reversi', 'testing'].map((name) => `<rootDir>/libs/${name}/`);

module.exports = {
  testTimeout: 60_000,
  projects: [
    { ...shared, displayName: 'rules', testMatch: pure.map((folder) => `${folder}**/*.test.ts`) },
    {
      ...shared,
      displayName: 'postgres',
      testMatch: ['<rootDir>/{apps,libs,test}/**/*.test.ts'],
      testPathIgnorePatterns: pure,
      globalSetup: '<rootDir>/test/global-setup.ts',
      globalTeardown: '<rootDir>/test/global-teardown.ts',
    },
  ],
};
