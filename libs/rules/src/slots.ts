/** A slot that at most one module fills. */
export interface SingleSlot<T> {
  readonly takes: 'one';
  readonly summary: string;
  readonly standard: T;
}

/** A slot that any number of modules fill. Its value lists what each gave, in the order of the modules' keys. */
export interface SharedSlot {
  readonly takes: 'many';
  readonly summary: string;
}

export type Slot = SingleSlot<unknown> | SharedSlot;

declare const shared: unique symbol;
/** The type of a shared slot's value. */
export type Many<T> = readonly T[] & { readonly [shared]?: true };

type IsShared<T> = typeof shared extends keyof T ? true : false;

export type SlotDeclarations<Slots> = {
  readonly [Name in keyof Slots]: IsShared<Slots[Name]> extends true ? SharedSlot : SingleSlot<Slots[Name]>;
};

/** What one module puts into the slots. */
export type Strategy<Slots> = {
  readonly [Name in keyof Slots]?: IsShared<Slots[Name]> extends true
    ? Slots[Name] extends readonly (infer Part)[]
      ? Part
      : never
    : Slots[Name];
};

/** Declares a slot that one module may fill, with its value where none does. */
export const one = <T>(summary: string, standard: T): SingleSlot<T> => ({ takes: 'one', summary, standard });
/** Declares a slot that any number of modules fill. Its value lists what each gave. */
export const many = (summary: string): SharedSlot => ({ takes: 'many', summary });

export const kernelSlots = {
  firstSeat: one('Who moves first.', null),
  timeControl: one('The time that each seat has.', null),
  teams: one('The seats that win and lose together.', null),
};
