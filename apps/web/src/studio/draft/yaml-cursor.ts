import { createContext } from 'react';
import type { Finding } from './definition';

export type YamlPlace = Pick<Finding, 'path' | 'span'> & {
  /** Selects the value there, so that typing replaces it. */
  readonly select?: true;
};

/** Opens the YAML tab with the cursor at a place in the definition. */
export const ShowInYaml = createContext<(place: YamlPlace) => void>(() => undefined);
