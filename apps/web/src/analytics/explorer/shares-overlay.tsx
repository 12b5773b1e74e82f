import { Text } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import type { SquareOverlay } from '../../boards/square-overlay';
import { percent } from '../../shell/words';

/** On each cell, the share of the games that went on with a move made on it. */
export function sharesOverlay(
  answer: Schemas['ExplorationDto'],
  board: Schemas['BoardDto'] | undefined,
): SquareOverlay {
  // Not a move of several cells, nor one that a verb sets apart from the plain move on its cell.
  const cellOf = (move: string): string | undefined =>
    move.includes(' ') ? undefined : board?.moves?.find((each) => each.move === move)?.picks[0]?.join();
  return (cell) => {
    const played = answer.moves.find(({ move, equivalent }) => [move, ...equivalent].map(cellOf).includes(cell));
    if (!played) return undefined;
    const share = played.games / answer.games < 0.01 ? '<1%' : percent(played.games / answer.games);
    return {
      about: `played in ${share}`,
      content: (
        <Text
          span
          pos="absolute"
          inset={0}
          display="grid"
          fz="26cqw"
          fw={600}
          style={{ placeItems: 'center', zIndex: 1 }}
        >
          <Text span inherit c="white" bg="felt.9" px={3} bdrs="sm">
            {share}
          </Text>
        </Text>
      ),
    };
  };
}
