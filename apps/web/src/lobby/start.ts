import { queryOptions } from '@tanstack/react-query';
import { rethrowForPlayer } from '../session/rules-failure';
import { server } from '../session/server';
import type { WrittenRules, Variant } from './choices';

/** A game's first state under these rules. The seed keeps a random start the same on every fetch. */
export const startOf = ({ name, revision }: Variant, rules: WrittenRules = {}) =>
  queryOptions({
    queryKey: ['start', name, revision, rules],
    queryFn: async () =>
      (await server.variants.preview({ variant: name, rules, seed: 1 }).catch(rethrowForPlayer)).state,
    staleTime: Infinity,
  });
