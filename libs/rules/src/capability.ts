/** Something that a game type may offer and that the kernel never calls, such as bots of its own. */
export interface CapabilityOffer {
  readonly name: string;
  readonly value: unknown;
}

/** A typed key under which a game type offers a value. */
export class Capability<T> {
  constructor(private readonly name: string) {}

  offer(value: T): CapabilityOffer {
    return { name: this.name, value };
  }

  of({ offers = [] }: { readonly offers?: readonly CapabilityOffer[] }): T | undefined {
    return offers.find(({ name }) => name === this.name)?.value as T | undefined;
  }
}
