/** Every code that the server itself gives, with its status. */
export const STATUS_BY_CODE: ReadonlyMap<string, number> = new Map([
  ['too-large', 413],
  ['rate-limited', 429],
  ['unavailable', 503],
  ['rules-unavailable', 503],
  ['unauthenticated', 401],
  ['forbidden', 403],
  ['invalid-request', 400],
  ['invalid-sql', 400],
  ['query-timeout', 400],
  ['not-found', 404],
  ['cursor-expired', 410],
  ['idempotency-key-reused', 409],
  ['not-seated', 403],
  ['version-conflict', 409],
  ['seat-taken', 409],
  ['seat-reserved', 409],
  ['game-full', 409],
  ['already-seated', 409],
  ['variant-retired', 409],
  ['option-not-allowed', 422],
  ['invalid-variant', 422],
  ['unknown-seat', 422],
  ['game-over', 422],
  ['game-not-started', 422],
  ['game-already-started', 422],
  ['already-eliminated', 422],
  ['not-your-turn', 422],
  ['unreadable-move', 422],
  ['off-board', 422],
  ['square-occupied', 422],
  ['no-flips', 422],
  ['pass-not-allowed', 422],
  ['contract-violated', 500],
  ['internal-error', 500],
]);

/** Any other code is a clause that a rule module added. */
export function statusOf(code: string): number {
  return STATUS_BY_CODE.get(code) ?? 422;
}
