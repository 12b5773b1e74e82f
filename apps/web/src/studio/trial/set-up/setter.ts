import type { GameState } from '@outflank/client';
import type { ComponentType, ReactNode } from 'react';

export type Seen = Pick<GameState, 'position' | 'board' | 'seats'>;

export interface Brush {
  readonly label: string;
  readonly mark?: ReactNode;
}

/** How a game type's position is set up by hand. `Drawn` is the part of an example's `from` that the board shows. */
export interface Setter<Drawn extends object = object> {
  begin(state: Seen): Drawn;
  brushes(state: Seen): readonly Brush[];
  readonly Board: ComponentType<{ drawn: Drawn; state: Seen; brush: string; onChange: (drawn: Drawn) => void }>;
}
