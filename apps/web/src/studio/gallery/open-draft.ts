import { createContext } from 'react';
import type { useDraft } from '../draft/use-draft';
import type { YamlPlace } from '../draft/yaml-cursor';

/** Which draft the editor has open, as `useDraft` takes it. */
export const DraftInEditor = createContext<Parameters<typeof useDraft>>(['', { definition: {}, revision: 0 }]);

/** Where the cursor goes when a draft from the gallery first opens, by the draft's path. */
export const openingPlaces = new Map<string, YamlPlace>();
