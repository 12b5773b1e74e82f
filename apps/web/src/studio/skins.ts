import type { ComponentType } from 'react';
import type { PainterProps } from './painter-props';
import { Painter } from './reversi/painter';
import { generalSetter } from './trial/set-up/general';
import { reversiSetter } from './trial/set-up/reversi';
import { santoriniSetter } from './trial/set-up/santorini';
import type { Setter } from './trial/set-up/setter';

/** What the studio adds to a game type's skin. It is apart from that, since no player needs to load it. */
interface StudioSkin {
  readonly setter: Setter;
  readonly Painter?: ComponentType<PainterProps>;
  /** Its part of the gallery's address, if not its id. */
  readonly gallery?: string;
}

const SKINS = new Map<string, StudioSkin>([
  ['reversi', { setter: reversiSetter as unknown as Setter, Painter, gallery: 'rules' }],
  ['santorini', { setter: santoriniSetter as unknown as Setter, gallery: 'cards' }],
]);

export const studioSkinOf = (gameType: string): StudioSkin =>
  SKINS.get(gameType) ?? { setter: generalSetter as unknown as Setter };
