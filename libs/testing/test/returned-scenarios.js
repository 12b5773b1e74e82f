// Run under `node --test` by scenario.test.ts. Only the last test should pass.
const { mock, test } = require('node:test');
const { given } = require('../../rules/test/pile');
const { accepted } = require('../src');

const [legal, illegal] = [given().when('1'), given().when('4')];

test('returns an accepted scenario', () => legal);
test('returns a refused scenario', () => illegal);
test('awaits an accepted scenario', async () => void (await legal));
test('awaits a refused scenario', async () => void (await illegal));
test('returns a checked scenario', () => legal.then(accepted(), mock.fn()));
