import { fingerprint, keyHash } from './idempotency';

// Both are stored, and a key never expires.
it.each([
  ['a', 'c41ca303bf5d8dacfd49c1b02a95ef57', '2885400190367728863'],
  ['b', '455889a62299e51a2768c43592a99268', '-8813967372359086900'],
  ['c', 'dd055e46e3f0a45d8ca4aa8feaf7f9b8', '-309065888315375679'],
  ['d', 'd5f8466a70bd4d678fb4ebbc32924acb', '2126248995664498450'],
])('hashes the key %s as every release must', (key, hashed, signed) => {
  const idempotency = { scope: 'ada', key, request: 'f5' };
  expect([keyHash(idempotency), fingerprint(idempotency)]).toEqual([hashed, signed]);
});
