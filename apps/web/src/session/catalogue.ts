import { useQuery } from '@tanstack/react-query';
import { server } from './server';

/** Only a restart of the server changes its game types, modules and bots. */
const RARELY_CHANGES = { staleTime: 10 * 60_000 };

/** Retired ones too. Whoever publishes or retires one invalidates the key `variants`. */
export const useVariants = () =>
  useQuery({ queryKey: ['variants'], queryFn: () => server.variants.list(), staleTime: 30_000 });

export const useGameTypes = () =>
  useQuery({ queryKey: ['game-types'], queryFn: () => server.variants.gameTypes(), ...RARELY_CHANGES });

export const useModules = (gameType: string) =>
  useQuery({ queryKey: ['modules', gameType], queryFn: () => server.variants.modules(gameType), ...RARELY_CHANGES });

/** With what an editor needs to know of their expressions, which no player does. */
export const useModulesToEdit = (gameType: string) =>
  useQuery({
    queryKey: ['modules', gameType, 'expressions'],
    queryFn: () => server.variants.modules(gameType, { expressions: true }),
    ...RARELY_CHANGES,
  });

export const useBots = () => useQuery({ queryKey: ['bots'], queryFn: () => server.bots.list(), ...RARELY_CHANGES });
