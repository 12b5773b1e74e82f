import { Button, Group, Stack, Text } from '@mantine/core';
import { askForLogin } from '../../session/login-request';
import { usePlayer } from '../../session/player';
import type { Variant } from '../choices';
import { describePool } from './pool-words';
import { usePools, type Pool } from './use-pools';

interface Props {
  readonly title: string;
  readonly variants: readonly Variant[];
  /** The pool that the player is in already. */
  readonly own?: Pool;
  readonly onPick: (pool: Pool) => void;
}

const keyOf = ({ variant, clock, rated }: Pool): string =>
  [variant, clock?.initialSeconds, clock?.incrementSeconds, rated].join();

/** The pools in which somebody waits, so that a few players do not each wait alone. */
export function PoolList({ title, variants, own, onPick }: Props) {
  const hasLogin = !!usePlayer()?.username;
  const pools = usePools();
  const needsLogin = ({ rated }: Pool): boolean => rated && !hasLogin;
  const isOwn = (pool: Pool): boolean => own !== undefined && keyOf(own) === keyOf(pool);
  // Signing in as somebody else would leave the seek behind, so a waiting guest cancels first.
  const canPick = (pool: Pool): boolean => !own || !(isOwn(pool) || needsLogin(pool));
  if (pools.length === 0) return null;
  return (
    <section aria-label={title}>
      <Text size="sm" fw={600} mb={4}>
        {title}
      </Text>
      <Stack component="ul" gap="xs" m={0} p={0}>
        {pools.map((pool) => (
          <Group component="li" key={keyOf(pool)} wrap="nowrap" justify="space-between">
            <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
              {describePool(pool, variants)}
              <Text span size="xs" c="dimmed" display="block">
                {pool.waiting} waiting{isOwn(pool) && ' with you'}
              </Text>
            </Text>
            {canPick(pool) && (
              <Button flex="none" onClick={() => (needsLogin(pool) ? askForLogin() : onPick(pool))}>
                {needsLogin(pool) ? 'Get a login' : 'Play'}
              </Button>
            )}
          </Group>
        ))}
      </Stack>
    </section>
  );
}
