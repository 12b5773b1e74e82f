import { createHash } from 'node:crypto';

/** A set that keeps 8 bytes of each key's hash, outside the heap. A Set of the keys takes several times as much. */
export class KeySet {
  /** Open addressing, at most half full. Zero is a free slot. */
  private slots = new BigUint64Array(1024);
  private size = 0;

  /** Returns whether the key is new. */
  add(key: string): boolean {
    if (!this.place(createHash('sha256').update(key).digest().readBigUInt64BE() || 1n)) return false;
    if (2 * ++this.size > this.slots.length) {
      const full = this.slots;
      this.slots = new BigUint64Array(2 * full.length);
      for (const hash of full) if (hash !== 0n) this.place(hash);
    }
    return true;
  }

  private place(hash: bigint): boolean {
    const { slots } = this;
    let at = Number(hash % BigInt(slots.length));
    for (; slots[at] !== 0n; at = (at + 1) % slots.length) if (slots[at] === hash) return false;
    slots[at] = hash;
    return true;
  }
}
