/** Finds the items that have a tag. */
export class TagIndex<Item> {
  private readonly items = new Map<string, Set<Item>>();

  with(tag: string): Iterable<Item> {
    return this.items.get(tag) ?? [];
  }

  has(tag: string, item: Item): boolean {
    return this.items.get(tag)?.has(item) ?? false;
  }

  replace(item: Item, before: readonly string[], after: readonly string[]): void {
    const kept = new Set(after);
    for (const tag of before) {
      const items = this.items.get(tag);
      if (!kept.has(tag) && items?.delete(item) && items.size === 0) this.items.delete(tag);
    }
    for (const tag of kept) this.items.set(tag, (this.items.get(tag) ?? new Set<Item>()).add(item));
  }
}
