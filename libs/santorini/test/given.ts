import { builtInVariants, Catalogue, resolveVariant } from '@outflank/rules';
import { testKit } from '@outflank/testing';
import { santorini } from '../src';

export const { given, assertConforms, assertModule } = testKit(santorini);
export const catalogue = new Catalogue([santorini]);
export const builtIns = builtInVariants(catalogue);
export const gods = catalogue.modules('santorini').flatMap(({ id, tags }) => (tags?.includes('god') ? [id] : []));

export const resolve = (rules, from = catalogue) => resolveVariant(from, { gameType: 'santorini', rules }, new Map());

/** The rules that deal these cards. Null is no card. */
export const dealt = (blue, white) => ({
  ...(blue && { [blue]: { seat: 'blue' } }),
  ...(white && { [white]: { seat: 'white' } }),
});
