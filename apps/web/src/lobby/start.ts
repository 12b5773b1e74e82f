import { OutflankError, type Schemas } from '@outflank/client';
import { queryOptions } from '@tanstack/react-query';
import { rethrowForPlayer } from '../session/player-words';
import { server } from '../session/server';
import type { WrittenRules, Variant } from './choices';

/** The seed keeps a random start the same on every fetch. */
const preview = async (scenario: object): Promise<Schemas['GameStateDto']> =>
  (await server.variants.preview({ ...scenario, seed: 1 })).state;

async function fetchStart({ name, gameType }: Variant, rules: WrittenRules): Promise<Schemas['GameStateDto']> {
  try {
    return await preview({ variant: name, rules });
  } catch (error) {
    if (!(error instanceof OutflankError && error.code === 'too-large')) throw error;
    // A variant with a long opening list can be previewed only unchanged, so a chosen clock is previewed alone.
    const usual = await preview({ variant: name });
    if (!rules.clock) return usual;
    return { ...usual, clock: (await preview({ definition: { gameType }, rules: { clock: rules.clock } })).clock };
  }
}

/** A game's first state under these rules. */
export const startOf = (variant: Variant, rules: WrittenRules = {}) =>
  queryOptions({
    queryKey: ['start', variant.name, variant.revision, rules],
    queryFn: () => fetchStart(variant, rules).catch(rethrowForPlayer),
    staleTime: Infinity,
  });
