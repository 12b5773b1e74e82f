/** Something that a game type may offer and that the kernel never calls, such as bots of its own. */
export interface Offer {
  readonly name: string;
  readonly value: unknown;
}

/** One kind of offer, with its type. */
export class Capability<T> {
  constructor(private readonly name: string) {}

  offer(value: T): Offer {
    return { name: this.name, value };
  }

  of({ offers = [] }: { readonly offers?: readonly Offer[] }): T | undefined {
    return offers.find(({ name }) => name === this.name)?.value as T | undefined;
  }
}
