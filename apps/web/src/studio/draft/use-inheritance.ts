import type { Variant } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { isTextList } from '../../forms/schema';
import { useModulesToEdit, useVariants } from '../../session/catalogue';
import { server } from '../../session/server';
import {
  idOf,
  moduleOf,
  rulesInForce,
  rulesOf,
  textAt,
  type Definition,
  type Module,
  type WrittenRules,
} from './definition';
import { inheritedRules, knownParents, revisionsOf, sharedOptions, type Parent } from './parents';

export interface Inheritance {
  readonly gameType: string;
  readonly modules: readonly Module[];
  readonly inherited: WrittenRules;
  readonly parents: readonly Parent[];
  /** Its own, or else those that its parents share, without those that its own rules close. */
  readonly options: readonly string[];
  readonly isLoading: boolean;
  readonly error: Error | null;
}

const NONE = {};
const NO_MODULES: readonly Module[] = [];

/** What a revision got from its parents when it was published. `current` only tells which of its own rules replace one. */
function inheritedBy({ definition, resolved }: Variant, current: WrittenRules): WrittenRules {
  const own = rulesOf(definition);
  // In the order of `current`, so that the first edit does not move the cards.
  return Object.fromEntries(
    Object.keys({ ...current, ...resolved.rules })
      .map((key) => [key, (Object.hasOwn(own, key) ? current : resolved.rules)[key]] as const)
      .filter(([, parameters]) => parameters !== undefined),
  );
}

/**
 * What a definition gets from its parents, and the modules that it can choose from. `published` is the revision whose
 * untouched definition it is, if any.
 */
export function useInheritance(definition: Definition, published?: Variant): Inheritance {
  const variants = useVariants().data?.variants ?? [];
  const known = knownParents(definition, variants);
  const named = variants.find(({ gameType }) => gameType === textAt(definition, 'gameType'));
  const gameType = (known[0] ?? named ?? variants[0])?.gameType ?? '';
  const modules = useModulesToEdit(gameType);
  const parents = useQuery({
    queryKey: ['inherited', Object.entries(revisionsOf(known))],
    queryFn: () => Promise.all(known.map(({ name, revision }) => server.variants.get(name, revision))),
    staleTime: Infinity,
  });
  const current = useMemo(() => inheritedRules(parents.data ?? []), [parents.data]);
  const closed = Object.keys(rulesInForce(definition, NONE)).flatMap((key) => [
    idOf(key),
    ...(moduleOf(modules.data?.modules ?? [], key)?.closes ?? []),
  ]);
  const inheritedOptions = sharedOptions(known).filter((id) => !closed.includes(id));
  return {
    gameType,
    modules: modules.data?.modules ?? NO_MODULES,
    inherited: published ? inheritedBy(published, current) : current,
    parents: parents.data ?? [],
    options: published?.options ?? (isTextList(definition.options) ? definition.options : inheritedOptions),
    isLoading: modules.isPending || parents.isPending,
    error: modules.error ?? parents.error,
  };
}
