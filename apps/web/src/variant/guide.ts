import type { Schemas } from '@outflank/client';

export type Guide = Schemas['VariantGuideDto'];
export type Example = Schemas['ShownExampleDto'];
export type ShownState = Schemas['GameStateDto'];
