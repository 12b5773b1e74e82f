import type { Schemas } from '@outflank/client';
import { Bot, MonitorSmartphone, Users } from 'lucide-react';
import { FEATURED_VARIANTS, USUAL_VARIANT } from '../boards/skins';
import { StoredValue } from '../session/stored-value';

export type Variant = Schemas['VariantSummaryDto'];
export type WrittenRules = Readonly<Record<string, unknown>>;

export const OPPONENTS = [
  { value: 'bot', action: 'Play a bot', label: 'A bot', Icon: Bot },
  { value: 'friend', action: 'Play a friend', label: 'A friend', Icon: Users },
  { value: 'self', action: 'Play both sides', label: 'Both sides', Icon: MonitorSmartphone },
] as const;

export type Opponent = (typeof OPPONENTS)[number]['value'];

export const ANY_SIDE = 'random';

export interface Choices {
  readonly variant: string;
  readonly opponent: Opponent;
  /** A seat or `ANY_SIDE`. Where the game has no such seat, the first is taken. */
  readonly side: string | null;
  /** By game type. */
  readonly bots: Readonly<Record<string, string>>;
  /** By variant. */
  readonly rules: Readonly<Record<string, WrittenRules>>;
}

/** The choices for the last game that was started in this browser. */
export const lastChoices = new StoredValue<Choices>('new-game', {
  variant: USUAL_VARIANT,
  opponent: 'bot',
  side: null,
  bots: {},
  rules: {},
});

export const titleOf = ({ title, name }: Variant): string => title ?? name;

/** A rated game may set only the clock. */
export const forRatedGames = (variant: Variant): Variant => ({
  ...variant,
  options: variant.options.filter((id) => id === 'clock'),
});

/** A variant may have lost an option since it was last played. */
export const allowedBy = ({ options }: Variant, rules: WrittenRules = {}): WrittenRules =>
  Object.fromEntries(Object.entries(rules).filter(([id]) => options.includes(id)));

/** The main games come first, then the plugins' games, then this server's own variants, then the other built-in ones. */
export function playable(variants: readonly Variant[]): Variant[] {
  const rank = ({ name, gameType, builtIn }: Variant): number =>
    FEATURED_VARIANTS.includes(name)
      ? FEATURED_VARIANTS.indexOf(name) - FEATURED_VARIANTS.length
      : !builtIn
        ? 1
        : name === gameType
          ? 0
          : 2;
  const withLoadedOptions = (variant: Variant): Variant => ({
    ...variant,
    options: variant.options.filter((option) => !variant.missingOptions.some(({ id }) => id === option)),
  });
  return variants
    .filter((variant) => variant.playable)
    .map(withLoadedOptions)
    .sort((a, b) => rank(a) - rank(b));
}
