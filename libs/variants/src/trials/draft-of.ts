import { parentsOf, type Draft } from '@outflank/rules';
import { parentsFor } from '../resolve-definition';
import type { Variants } from '../variants';

export const draftOf = async (written: object, variants: Variants): Promise<Draft> => ({
  written,
  parents: await parentsFor(parentsOf(written), variants),
});
