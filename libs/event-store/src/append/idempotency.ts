import { hash } from 'node:crypto';

export interface Idempotency {
  /** The caller and the purpose. The same key in another scope is a different key. */
  readonly scope: string;
  readonly key: string;
  /** The request as canonical text, to distinguish a retry from a reused key. */
  readonly request: string;
}

// Hashed as JSON, so that no two pairs of scope and key run together into the same text.
const sha256 = (...parts: string[]): string => hash('sha256', JSON.stringify(parts));

const asBigint = (hex: string): string => BigInt.asIntN(64, BigInt(`0x${hex}`)).toString();

/** 128 bits, in a form that a `uuid` column takes. */
export function keyHash({ scope, key }: Idempotency): string {
  return sha256(scope, key).slice(0, 32);
}

/** 64 bits, as a `bigint`. The key is mixed in, so a fingerprint cannot be used to guess a request's text. */
export function fingerprint({ scope, key, request }: Idempotency): string {
  return asBigint(sha256(scope, key, request).slice(0, 16));
}
