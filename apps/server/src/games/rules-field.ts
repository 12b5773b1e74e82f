import { Field, isObject } from '../http';

const MAX_KB = 64;

/** Rules for one game. They are stored in its first event and sent with each of its states, so they are bounded. */
export function RulesField(description: string): PropertyDecorator {
  return Field(
    {
      expected: `a JSON object of at most ${MAX_KB} kB, with each module's parameters under its id`,
      accepts: (value) => isObject(value) && Buffer.byteLength(JSON.stringify(value)) <= MAX_KB * 1024,
      schema: { type: Object, additionalProperties: true },
    },
    { optional: true, description },
  );
}
