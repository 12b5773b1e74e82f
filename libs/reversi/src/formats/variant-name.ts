import type { GameMetadata } from '@outflank/records';
import { quote } from '@outflank/rules';
import { Position } from '../board/position';
import { MAX_SIDE } from '../board/square';
import { OCTAGON_START, type GameSettings } from './settings';

/** What a variant's name says. It leaves out whatever is usual, so it can be spread over other settings. */
export interface NamedVariant extends Pick<GameMetadata, 'opening'> {
  readonly settings: Partial<Pick<GameSettings, 'start' | 'anti'>>;
}

const ANTI = /anti|misere|reversed?|inverse|losing|giveaway/g;
const OCTAGON = /octagon(?:al)?|octo/g;
const XOT = /xot(?:large|small)?/g;
const SIZE = /(\d\d?)[x×]\1|(?<=othello|reversi|flipello)10|grand|mini/g;
const GAME = /othello|reversi|flipello/i;
const ORDINARY = new RegExp(
  `${GAME.source}|standard|normal|regular|ordinary|default|classic(?:al)?|tournament|none|rules|game|blitz|rapid|bullet`,
  'g',
);
/** `Rated Othello game`, or `Casual Othello tournament` or `Othello simul` before a URL. Or a variant's name alone. */
const EVENT = /^(?:(?:rated|casual) )?(.{1,60}?)(?: (game|tournament|simul)(?: https?:\/\/\S*)?)?$/i;

/** As `parseSite` gives it. */
export const PLAY_STRATEGY = 'playstrategy.org';

const sideOf = (size: string): number => (size === 'grand' ? 10 : size === 'mini' ? 6 : parseInt(size, 10));

/** Reads a whole name, such as `Anti Othello`, `octagonflipello` or `XOT`. A string says that its rules are unknown. */
export function parseVariantName(written: string): NamedVariant | string {
  const name = written
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{P}\s]/gu, '');
  const rest = [ANTI, OCTAGON, XOT, SIZE, ORDINARY].reduce((text, word) => text.replace(word, ''), name);
  const [side = 8, other = side] = new Set(name.match(SIZE)?.map(sideOf));
  const isOctagon = name.search(OCTAGON) >= 0;
  if (rest !== '' || other !== side || side < 4 || side > MAX_SIDE || (isOctagon && side !== 8 && side !== 10))
    return (
      `The variant ${quote(written.trim())} has rules that are not known. ` +
      'If they are those of Othello, anti, octagon or xot, write that name.'
    );
  const start = isOctagon ? OCTAGON_START : side === 8 ? null : Position.start({ rows: side, columns: side });
  return {
    settings: { ...(start && { start }), ...(name.search(ANTI) >= 0 && { anti: true }) },
    ...(name.search(XOT) >= 0 && { opening: 'xot' }),
  };
}

/**
 * PlayStrategy names the variant only in the event. Null for a title, such as `Octagon Club`, whatever words it has.
 * A string says that PlayStrategy names rules that are unknown.
 */
export function variantInEvent(event: string, site: string | null): NamedVariant | string | null {
  const [, name = '', kind] = EVENT.exec(event.trim()) ?? [];
  if (!GAME.test(name)) return null;
  const variant = parseVariantName(name);
  return typeof variant !== 'string' || (site === PLAY_STRATEGY && kind !== undefined) ? variant : null;
}
