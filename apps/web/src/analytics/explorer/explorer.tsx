import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ReversiGrid } from '../../boards/reversi-grid';
import { useVariants } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import { Empty, QueryView } from '../../shell/states';
import { percent } from '../../shell/words';
import { Filter } from '../filter';
import { NoGames } from '../no-games';
import { listIn, useUrlParams } from '../use-url-params';
import { Continuations } from './continuations';
import { FoundGames } from './found-games';
import { LineControls } from './line-controls';

export function Explorer() {
  const { client } = useStaff();
  const [params, change] = useUrlParams();
  const [ahead, setAhead] = useState<string[]>([]);
  const [variant, line] = [params.get('variant'), listIn(params.get('moves'))];
  const where = { moves: line.join(','), variant: variant ? [variant] : undefined };
  const variants = useVariants().data?.variants.filter(({ gameType }) => gameType === 'reversi') ?? [];
  const explored = useQuery({
    queryKey: ['analytics', 'explorer', where],
    queryFn: async () => {
      const { state, events } = await client.variants.preview({ variant: variant ?? undefined, moves: line });
      // With a random start, moves do not identify a position, and the server would refuse the query.
      if (events.some(({ type, data }) => type === 'GameStarted' && data.seed !== undefined)) return null;
      const answer = await client.analytics.explorer({ ...where, moves: where.moves || undefined });
      return { answer, state };
    },
    placeholderData: keepPreviousData,
  });

  function go(moves: string[], later: string[]): void {
    setAhead(later);
    change({ moves: moves.join(',') });
  }
  // The board may still show the previous position.
  const play = (move: string) => !explored.isPlaceholderData && go([...line, move], []);

  return (
    <Stack>
      <Group gap="xs">
        <Filter
          aria-label="Variant"
          placeholder="Standard and tournament"
          flex={1}
          maw={260}
          data={variants.map(({ name }) => name)}
          value={variant}
          onChange={(chosen) => {
            setAhead([]);
            change({ variant: chosen, moves: null });
          }}
        />
        <LineControls line={line} ahead={ahead} onGo={go} />
        <Text size="sm" ff="monospace" w={{ base: '100%', sm: 'auto' }} mih="1lh">
          {line.join(' ')}
        </Text>
      </Group>
      <QueryView query={explored}>
        {(found) => {
          if (!found)
            return (
              <Empty title="This variant has no openings">
                Each of its games starts from a position drawn by chance.
              </Empty>
            );
          const { answer, state } = found;
          return (
            <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg" style={{ '--board-height': '72vh' }}>
              <div>
                <ReversiGrid
                  board={(state.position as { board: string[] }).board}
                  legal={state.legalMoves ?? []}
                  turn={state.turn}
                  last={explored.isPlaceholderData ? undefined : line.at(-1)}
                  onPick={({ name }) => play(name)}
                  noteOn={(square) => {
                    const played = answer.moves.find(
                      ({ move, equivalent }) => move === square || equivalent.includes(square),
                    );
                    if (!played) return undefined;
                    const share = played.games / answer.games < 0.01 ? '<1%' : percent(played.games / answer.games);
                    return {
                      about: `played in ${share}`,
                      content: (
                        <Text span inherit fw={600} c="white" bg="felt.9" px={3} bdrs="sm">
                          {share}
                        </Text>
                      ),
                    };
                  }}
                />
              </div>
              <Stack miw={0}>
                {state.canPass && <Button onClick={() => play('pass')}>Pass</Button>}
                {answer.games === 0 ? (
                  <NoGames title="No counted game reached this position" />
                ) : (
                  <Continuations answer={answer} onPlay={play} />
                )}
                <FoundGames where={where} />
              </Stack>
            </SimpleGrid>
          );
        }}
      </QueryView>
    </Stack>
  );
}
