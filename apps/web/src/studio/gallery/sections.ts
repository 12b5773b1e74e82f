import { useGameTypes } from '../../session/catalogue';
import { studioSkinOf } from '../skins';
import { nounOf } from './entries';

export interface Section {
  /** Its part of the address. */
  readonly value: string;
  readonly label: string;
  readonly gameType: string;
  /** The variant that a draft from it extends. */
  readonly parent: string;
}

export const pathToGallery = (section: string): string => `/gallery/${section}`;

/** One for each game type that takes rules as data. There are none until the game types have loaded. */
export const useSections = (): Section[] =>
  (useGameTypes().data?.gameTypes ?? []).flatMap(({ id, title, variant, offers }) =>
    offers.dataRules && variant !== null
      ? { value: studioSkinOf(id).gallery ?? id, label: `${title} ${nounOf(id)}s`, gameType: id, parent: variant }
      : [],
  );
