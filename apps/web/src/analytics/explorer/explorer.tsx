import { Button, Checkbox, Group, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { moveOf, OutflankError } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Board } from '../../boards/board';
import { seatColours } from '../../boards/seat-colours';
import { OverSquares } from '../../boards/square-overlay';
import { useGameTypes, useVariants } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import { Empty, Loading, QueryView } from '../../shell/states';
import { Filter } from '../filter';
import { NoGames } from '../no-games';
import { listIn, useUrlParams } from '../use-url-params';
import { Continuations } from './continuations';
import { FoundGames } from './found-games';
import { LineControls } from './line-controls';
import { sharesOverlay } from './shares-overlay';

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
  const opening = params.get('opening') === 'xot' ? ('xot' as const) : undefined;
  const where = { moves: written, variant: variant ? [variant] : undefined, opening };
  const searchable = useGameTypes().data?.gameTypes.flatMap(({ id, offers }) => (offers.positionSearch ? id : []));
  const variants = useVariants().data?.variants.filter(({ gameType }) => searchable?.includes(gameType)) ?? [];
  const explored = useQuery({
    queryKey: ['analytics', 'explorer', where],
    queryFn: async () => {
      const answer = await client.analytics.explorer(where).catch(nullIfUnavailable);
      if (!answer) return null;
      const scenario = { variant: variant ?? undefined, moves: answer.line };
      const { state, events } = await client.variants.preview(scenario, { include: 'board' });
      const lastMove = events.findLastIndex((event) => moveOf(event));
      return { variant, answer, state, events: lastMove < 0 ? [] : events.slice(lastMove) };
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
        <Group
          gap="xs"
          justify="space-between"
          wrap="nowrap"
          w={{ base: '100%', sm: 'auto' }}
          flex={{ base: 'none', sm: 1 }}
        >
          <Text size="sm" ff="monospace" mih="1lh">
            {line.join(line.some((move) => move.includes(' ')) ? ', ' : ' ')}
          </Text>
          <Checkbox
            flex="none"
            label="XOT games only"
            title="Their first eight moves were given, so they are otherwise left out"
            checked={opening !== undefined}
            onChange={({ target }) => change({ opening: target.checked ? 'xot' : null })}
          />
        </Group>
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
                Openings need games that all start from the same position.
              </Empty>
            );
          const { answer, state, events } = found;
          const actions = (state.legalMoves ?? []).filter(isAction);
          return (
            <SimpleGrid
              cols={{ base: 1, sm: 2 }}
              spacing="lg"
              style={{ '--board-height': '72vh', ...seatColours(Object.keys(state.seats)) }}
            >
              <div
                aria-busy={isLoading}
                style={{ opacity: isLoading ? 0.5 : 1, transition: isLoading ? 'opacity 150ms 200ms' : 'none' }}
              >
                <OverSquares value={isLoading ? () => undefined : sharesOverlay(answer, state.board)}>
                  <Board state={state} events={isLoading ? [] : events} onMove={play} />
                </OverSquares>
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
                    <NoGames title={`No ${opening ? 'XOT' : 'counted'} game reached this position`} />
                  ) : (
                    <Continuations answer={answer} onPlay={play} />
                  )}
                  {state.board && <FoundGames where={where} board={state.board} />}
                </Stack>
              )}
            </SimpleGrid>
          );
        }}
      </QueryView>
    </Stack>
  );
}
