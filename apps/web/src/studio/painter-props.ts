import type { Definition } from './draft/definition';
import type { Inheritance } from './draft/use-inheritance';

/** What the Paint tab gives a game type's painter. */
export interface PainterProps {
  readonly path: string;
  readonly definition: Definition;
  /** The latest definition that could be played. */
  readonly playable: Definition | undefined;
  readonly inheritance: Inheritance;
  readonly onChange: (definition: Definition) => void;
}
