import { z } from 'zod';
import type { Seat } from './events';

/** Something that a module shows the players: a value on a card, marks on squares, or both. */
export interface ShownValue {
  /** Such as `Walls left`. */
  readonly label: string;
  /** Whose card it is on. Null if it is about the whole game. */
  readonly seat: Seat | null;
  /** `true` shows the label alone. Without a value, only the squares are shown. */
  readonly value?: true | number | string;
  /** What to show on each square, by its name. `true` is a plain mark. */
  readonly squares?: Readonly<Record<string, true | number | string>>;
}

const mark = z.union([z.literal(true), z.number(), z.string()]);

/** A plugin may be plain JavaScript, and a page must be able to draw whatever it gives. */
export const shownValuesSchema = z.array(
  z.object({
    label: z.string(),
    seat: z.string().nullable(),
    value: mark.exactOptional(),
    squares: z.record(z.string(), mark).exactOptional(),
  }),
) satisfies z.ZodType<ShownValue[]>;
