import type { YamlPlace } from '../draft/yaml-cursor';

/** Where the cursor goes when a draft from the gallery first opens, by the draft's path. */
export const openingPlaces = new Map<string, YamlPlace>();
