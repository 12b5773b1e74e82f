import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useStaff } from '../../session/staff';
import { pluralize } from '../../shell/words';

interface Props {
  readonly on: string;
  /** Those of the draft's game type. */
  readonly variants: readonly string[];
  /** Whether `on` is known to have no games. Analytics, which say so otherwise, can be behind the log. */
  readonly isEmpty: boolean;
  readonly onPick: (variant: string) => void;
}

const MOST_OFFERED = 4;

/** Offers the variants that have the most games, in the place of one that has none. */
export function OtherVariants({ on, variants, isEmpty, onPick }: Props) {
  const { client } = useStaff();
  const results = useQuery({
    queryKey: ['games by variant'],
    queryFn: () => client.analytics.results({ groupBy: ['variant'] }),
  });
  const played = (results.data?.groups ?? []).flatMap(({ variant, games }) =>
    variant && variants.includes(variant) ? { variant, games } : [],
  );
  if (!results.data || (!isEmpty && played.some(({ variant }) => variant === on))) return null;
  const others = played
    .filter(({ variant }) => variant !== on)
    .sort((a, b) => b.games - a.games)
    .slice(0, MOST_OFFERED);
  return (
    <Group gap={6} justify="center" mt="sm">
      {!isEmpty && (
        <Text span inherit w="100%">
          {on} seems to have no games yet.
        </Text>
      )}
      {others.map(({ variant, games }) => (
        <Button key={variant} variant="default" size="xs" onClick={() => onPick(variant)}>
          Run on {variant}, with {pluralize(games, 'game')}
        </Button>
      ))}
    </Group>
  );
}
