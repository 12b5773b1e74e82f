import type { Session } from '../session';
import type { ParsedArgs, FlagSpecs } from '../words';

export interface PlayCommand {
  readonly name: string;
  readonly alias?: string;
  /** What follows the name. */
  readonly usage?: string;
  readonly summary: string;
  /** Further lines, for `help NAME`. */
  readonly details?: readonly string[];
  /** The fewest and the most words that it takes, flags aside. None unless given. */
  readonly words?: readonly [number, number];
  readonly flags?: FlagSpecs;
  /** Only with `--debug`. */
  readonly isDebug?: true;
  /** The words that Tab offers after these. */
  complete?(session: Session, before: readonly string[]): readonly string[];
  run(session: Session, args: ParsedArgs): Promise<void> | void;
}

export const usageOf = ({ name, usage }: PlayCommand): string => (usage ? `${name} ${usage}` : name);
