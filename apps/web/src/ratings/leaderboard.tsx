import { Box, Paper, Text } from '@mantine/core';
import { usePlayer } from '../session/player';
import { ShowMore } from '../shell/show-more';
import { Empty, ErrorAlert, Loading } from '../shell/states';
import { useLeaderboard, usePlayerRatings } from './queries';
import { RatingTable } from './rating-table';
import { PROVISIONAL_NOTE } from './words';

const PAGE = 100;

export function Leaderboard({ variant, title }: { variant: string; title: string }) {
  const me = usePlayer();
  const query = useLeaderboard(variant, PAGE);
  const own = usePlayerRatings(query.hasNextPage ? me?.id : undefined).data?.find((each) => each.variant === variant);
  if (!query.data)
    return query.isError ? <ErrorAlert error={query.error} onRetry={() => void query.refetch()} /> : <Loading />;

  // A game that ends between two pages can put a player on both.
  const rows = [
    ...new Map(query.data.pages.flatMap((page) => page.ratings).map((row) => [row.player.id, row])).values(),
  ];
  if (rows.length === 0)
    return (
      <Paper>
        <Empty title="Nobody has a rating here yet">
          Two players with a login get one by finishing a rated game. Everyone starts from 1500.
        </Empty>
      </Paper>
    );
  const isShown = rows.some(({ player }) => player.id === me?.id);
  const beyond =
    me && own?.rank && !isShown ? { ...own, rank: own.rank, player: { id: me.id, name: me.name } } : undefined;
  return (
    <>
      <Paper style={{ overflow: 'hidden' }}>
        <RatingTable label={`Ratings in ${title}`} rows={rows} beyond={beyond} />
        {query.hasNextPage && (
          <Box p="xs">
            <ShowMore query={query} size="xs" fullWidth />
          </Box>
        )}
      </Paper>
      <Text size="sm" c="dimmed">
        {rows.some(({ provisional }) => provisional) && `${PROVISIONAL_NOTE} `}
        {!isShown && !beyond && 'To join the list, finish a rated game. That takes a login.'}
      </Text>
    </>
  );
}
