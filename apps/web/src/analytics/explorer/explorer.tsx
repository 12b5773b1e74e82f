import { Button, Group, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { OutflankError } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ReversiGrid } from '../../boards/reversi-grid';
import { useVariants } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import { Empty, Loading, QueryView } from '../../shell/states';
import { percent } from '../../shell/words';
import { Filter } from '../filter';
import { NoGames } from '../no-games';
import { listIn, useUrlParams } from '../use-url-params';
import { Continuations } from './continuations';
import { FoundGames } from './found-games';
import { LineControls } from './line-controls';

function nullIfUnavailable(error: unknown): null {
  if (error instanceof OutflankError && error.code === 'positions-unavailable') return null;
  throw error;
}

/** A verb has two letters or more, and a square has one. */
const isAction = (move: string): boolean => /^[a-z]{2}/.test(move);

export function Explorer() {
  const { client } = useStaff();
  const [params, change] = useUrlParams();
  const [ahead, setAhead] = useState<string[]>([]);
  const [variant, written] = [params.get('variant'), params.get('moves') ?? ''];
  const where = { moves: written, variant: variant ? [variant] : undefined };
  const variants = useVariants().data?.variants.filter(({ gameType }) => gameType === 'reversi') ?? [];
  const explored = useQuery({
    queryKey: ['analytics', 'explorer', where],
    queryFn: async () => {
      const answer = await client.analytics.explorer(where).catch(nullIfUnavailable);
      if (!answer) return null;
      const { state } = await client.variants.preview({ variant: variant ?? undefined, moves: answer.line });
      return { variant, answer, state };
    },
    // The board stays, and keeps the focus, while the next position loads. Its figures do not.
    placeholderData: (before) => (before?.variant === variant ? before : undefined),
  });
  const isLoading = explored.isPlaceholderData;
  // The server reads moves however they are written. The page's own addresses have commas.
  const line = (isLoading ? undefined : explored.data?.answer.line) ?? listIn(written);

  function go(moves: string[], later: string[]): void {
    setAhead(later);
    change({ moves: moves.join(',') });
  }
  const play = (move: string) => !isLoading && go([...line, move], []);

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
          {line.join(line.some((move) => move.includes(' ')) ? ', ' : ' ')}
        </Text>
      </Group>
      <QueryView query={explored}>
        {(found) => {
          if (!found)
            return line.length > 0 ? (
              <Empty title="These moves name no one position">
                Chance decides the start, or what one of them does. Go back to an earlier move.
              </Empty>
            ) : (
              <Empty title="This variant has no openings">
                Openings need Reversi games that all start from the same position.
              </Empty>
            );
          const { answer, state } = found;
          const { board } = state.position as { board: string[] };
          const legal = state.legalMoves ?? [];
          const actions = legal.filter(isAction);
          return (
            <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg" style={{ '--board-height': '72vh' }}>
              <div
                aria-busy={isLoading}
                style={{ opacity: isLoading ? 0.5 : 1, transition: isLoading ? 'opacity 150ms 200ms' : 'none' }}
              >
                <ReversiGrid
                  board={board}
                  legal={legal.filter((move) => !isAction(move))}
                  turn={state.turn}
                  last={isLoading ? undefined : line.at(-1)?.split(' ').at(-1)}
                  onPick={({ name }) => play(name)}
                  noteOn={(square) => {
                    const played = answer.moves.find(
                      ({ move, equivalent }) => move === square || equivalent.includes(square),
                    );
                    if (!played || isLoading) return undefined;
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
              {isLoading ? (
                <Loading />
              ) : (
                <Stack miw={0}>
                  {state.canPass && <Button onClick={() => play('pass')}>Pass</Button>}
                  {actions.length > 0 && (
                    <Select
                      aria-label="Take an action"
                      placeholder="Take an action"
                      searchable
                      nothingFoundMessage="No such action is legal here"
                      data={actions}
                      value={null}
                      onChange={(action) => action && play(action)}
                    />
                  )}
                  {answer.games === 0 ? (
                    <NoGames title="No counted game reached this position" />
                  ) : (
                    <Continuations answer={answer} onPlay={play} />
                  )}
                  <FoundGames where={where} board={board} />
                </Stack>
              )}
            </SimpleGrid>
          );
        }}
      </QueryView>
    </Stack>
  );
}
