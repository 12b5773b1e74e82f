import { Capability } from '../capability';
import type { AnyWord, Vocabulary } from './language/vocabulary';

/** How a game type's rules are written as data. Its page in the reference is made from this. */
export interface RuleLanguage {
  /** The id of the module whose parameters are such a rule. */
  readonly module: string;
  /** Only to be described, so its contexts and bounds may be of any type. */
  readonly vocabulary: Pick<Vocabulary<never, never>, 'types' | 'placeType' | 'seatType' | 'needs'> &
    Readonly<Record<'variables' | 'functions' | 'viewpoints', readonly AnyWord[]>>;
}

export const RULE_LANGUAGE = new Capability<RuleLanguage>('rule-language');
