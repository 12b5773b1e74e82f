import type { Variant } from '@outflank/client';
import type { Definition } from '../draft/definition';

/** What the trial board and a playtest play. */
export interface TrialRules {
  /** With its inherited rules written out, so that it means the same whatever becomes of its parent. */
  readonly definition: Definition;
  /** Set where these are the rules of a variant's latest revision, whose module versions then apply too. */
  readonly variant?: string | undefined;
}

export const flattened = ({ resolved: { gameType, rules } }: Pick<Variant, 'resolved'>): Definition => ({
  gameType,
  rules,
});

/** The part of a request that says what to play. */
export const subjectOf = ({ definition, variant }: TrialRules) => (variant ? { variant } : { definition });
