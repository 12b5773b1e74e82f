import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { server } from '../../session/server';
import type { Module } from '../draft/definition';
import { definitionSchema, type Schema } from './schema';

export function useDefinitionSchema(modules: readonly Module[]): Schema {
  // Under `variants`, since it names them as parents.
  const top = useQuery({
    queryKey: ['variants', 'schema'],
    queryFn: () => server.variants.schema(),
    staleTime: 60_000,
  });
  return useMemo(() => definitionSchema(modules, top.data), [modules, top.data]);
}
