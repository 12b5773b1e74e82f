import type { Variant } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { isTextList } from '../../forms/schema';
import { useModules, useVariants } from '../../session/catalogue';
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

export interface Inheritance {
  readonly gameType: string;
  readonly modules: readonly Module[];
  readonly inherited: WrittenRules;
  /** Its own, or else its parent's without those that its own rules close. */
  readonly options: readonly string[];
  readonly isLoading: boolean;
  readonly error: Error | null;
}

const NONE = {};

/** What a revision got from its parent when it was published. `current` only tells which of its own rules replace one. */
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
 * What a definition gets from its parent, and the modules that it can choose from. `published` is the revision whose
 * untouched definition it is, if any.
 */
export function useInheritance(definition: Definition, published?: Variant): Inheritance {
  const variants = useVariants().data?.variants ?? [];
  const parent = variants.find(({ name }) => name === definition.extends);
  const named = variants.find(({ gameType }) => gameType === textAt(definition, 'gameType'));
  const gameType = (parent ?? named ?? variants[0])?.gameType ?? 'reversi';
  const modules = useModules(gameType);
  const rules = useQuery({
    queryKey: ['inherited', parent?.name, parent?.revision],
    queryFn: async () => (parent ? (await server.variants.get(parent.name, parent.revision)).resolved.rules : NONE),
    staleTime: Infinity,
  });
  const closed = Object.keys(rulesInForce(definition, NONE)).flatMap((key) => [
    idOf(key),
    ...(moduleOf(modules.data?.modules ?? [], key)?.closes ?? []),
  ]);
  const inheritedOptions = (parent?.options ?? []).filter((id) => !closed.includes(id));
  return {
    gameType,
    modules: modules.data?.modules ?? [],
    inherited: published ? inheritedBy(published, rules.data ?? NONE) : (rules.data ?? NONE),
    options: published?.options ?? (isTextList(definition.options) ? definition.options : inheritedOptions),
    isLoading: modules.isPending || rules.isPending,
    error: modules.error ?? rules.error,
  };
}
