import type { Schemas } from '@outflank/client';
import { pluralize } from '../shell/words';

/** By the discs that a move lost, the worst first. */
export const MISTAKES = [
  { from: 14, name: 'blunder', mark: '??' },
  { from: 6, name: 'mistake', mark: '?' },
] as const;

export const mistakeOf = (reviewed: Schemas['ReviewedPlyDto'] | undefined) =>
  MISTAKES.find(({ from }) => (reviewed?.discsLost ?? 0) >= from);

/** Not rounded, or a loss of 13.6 would read as the 14 that marks a blunder. */
export const describeLoss = ({ discsLost, exact }: Pick<Schemas['ReviewedPlyDto'], 'discsLost' | 'exact'>): string =>
  `lost ${exact ? '' : 'about '}${pluralize(discsLost, 'disc')}`;
