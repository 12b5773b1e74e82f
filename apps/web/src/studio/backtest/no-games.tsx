import { Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useStaff } from '../../session/staff';
import { Empty } from '../../shell/states';
import { pluralize } from '../../shell/words';

interface Props {
  readonly on: string;
  /** Those of the draft's game type. */
  readonly variants: readonly string[];
  readonly onPick: (variant: string) => void;
}

const MOST_OFFERED = 4;

/** Offers the variants that have the most games. */
export function NoGames({ on, variants, onPick }: Props) {
  const { client } = useStaff();
  const results = useQuery({
    queryKey: ['games by variant'],
    queryFn: () => client.analytics.results({ groupBy: ['variant'] }),
  });
  const others = (results.data?.groups ?? [])
    .flatMap(({ variant, games }) =>
      variant && variant !== on && variants.includes(variant) ? { variant, games } : [],
    )
    .sort((a, b) => b.games - a.games)
    .slice(0, MOST_OFFERED);
  return (
    <Empty title={`${on} has no games to replay`}>
      A game counts if it was won or drawn, with no bot and no rules of its own.
      <Group gap={6} justify="center" mt="sm">
        {others.map(({ variant, games }) => (
          <Button key={variant} variant="default" size="xs" onClick={() => onPick(variant)}>
            Run on {variant}, with {pluralize(games, 'game')}
          </Button>
        ))}
      </Group>
    </Empty>
  );
}
