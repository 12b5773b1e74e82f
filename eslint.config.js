const js = require('@eslint/js');
const jest = require('eslint-plugin-jest');
const reactHooks = require('eslint-plugin-react-hooks');
const { defineConfig, globalIgnores } = require('eslint/config');
const globals = require('globals');
const typescript = require('typescript-eslint');

const tests = ['**/*.test.ts', '**/test/**/*.ts', 'apps/web/playwright.config.ts'];
const asArgument = 'Rules must replay the same way every time: take time and chance as arguments.';
const timers = ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask'];

module.exports = defineConfig(
  globalIgnores(['dist', 'api-reference', 'coverage', 'test-results', '**/*.generated.ts']),
  {
    extends: [js.configs.recommended],
    languageOptions: { globals: globals.node },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: { eqeqeq: 'error' },
  },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  {
    files: ['{apps,libs}/*/src/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: __dirname } },
    rules: {
      // A Nest module is a decorated class that is empty or has only a static factory.
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true, allowStaticOnly: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unnecessary-condition': [
        'error',
        { allowConstantLoopConditions: 'only-allowed-literals' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    files: ['apps/web/src/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser, parserOptions: { project: 'apps/web/tsconfig.json' } },
    rules: {
      // A class name from a CSS module is typed as perhaps missing.
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowNullish: true, allowAny: false, allowBoolean: false, allowRegExp: false },
      ],
    },
  },
  {
    files: ['libs/{rules,board-game,reversi,santorini,bots,records}/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'process', 'fetch', ...timers].map((name) => ({ name, message: asArgument })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: asArgument }],
      'no-restricted-imports': [
        'error',
        { name: 'node:crypto', allowImportNames: ['createHash'], message: asArgument },
      ],
    },
  },
  {
    files: tests,
    extends: [typescript.configs.recommended, jest.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'jest/expect-expect': ['error', { assertFunctionNames: ['expect*', 'assert*', '**.assert*', '**.then'] }],
      'jest/no-commented-out-tests': 'error',
      'jest/no-disabled-tests': 'error',
    },
  },
  { files: ['test/groups/group.ts'], rules: { 'jest/no-export': 'off' } },
);
