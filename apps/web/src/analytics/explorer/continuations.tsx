import { Box, Button, Flex, Paper, Table, Text } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { inkOn } from '../../boards/seat-colours';
import {
  describeInterval,
  describeShare,
  DRAWS,
  outcomeColour,
  outcomeName,
  outcomesOf,
  shareOf,
  type OutcomeCounts,
} from '../../charts/shares';
import { SINGLE_PRESS } from '../../shell/single-press';
import { pluralize, formatCount, percent } from '../../shell/words';

export function Continuations({
  answer,
  onPlay,
}: {
  answer: Schemas['ExplorationDto'];
  onPlay: (move: string) => void;
}) {
  const seat = answer.turn ?? Object.keys(answer.wins)[0] ?? '';
  const ended = answer.moves.reduce((left, { games }) => left - games, answer.games);
  return (
    <Paper p="xs">
      <Table aria-label="Continuations" horizontalSpacing={6} verticalSpacing={4}>
        <Table.Caption fz="xs" ta="left" px={6}>
          {pluralize(answer.games, 'game')} reached this position, by any order of moves and, where the rules are
          symmetric, turned or mirrored.{ended > 0 && ` ${formatCount(ended)} ended here.`} The last column is a 95%
          interval.
        </Table.Caption>
        <Table.Thead>
          <Table.Tr>
            {['Move', 'Games', 'Results', outcomeName(seat)].map((name) => (
              <Table.Th key={name} style={{ whiteSpace: 'nowrap' }}>
                {name}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {answer.moves.map((row) => (
            <Table.Tr key={row.move}>
              <Table.Td>
                {/* A double click's second half would land on the next position's row. */}
                <Button variant="default" size="compact-sm" {...SINGLE_PRESS} onClick={() => onPlay(row.move)}>
                  {row.move}
                </Button>
                {row.equivalent.length > 0 && (
                  <Text size="xs" c="dimmed">
                    with {row.equivalent.join(', ')}
                  </Text>
                )}
              </Table.Td>
              <Table.Td>{formatCount(row.games)}</Table.Td>
              <Table.Td w="50%">
                <ResultBar counts={row} />
              </Table.Td>
              <Table.Td fz="xs" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
                {row.intervals[seat] && describeInterval(row.intervals[seat])}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

function ResultBar({ counts }: { counts: OutcomeCounts }) {
  const [first = DRAWS, ...others] = outcomesOf([counts]).slice(0, -1);
  const parts = [first, DRAWS, ...others].map((outcome) => ({ outcome, of: shareOf(counts, outcome) }));
  const label = parts.map(({ outcome, of }) => `${outcomeName(outcome)} ${describeShare(of)}`).join(', ');
  return (
    <Flex
      role="img"
      aria-label={label}
      title={label}
      h={20}
      bd="1px solid var(--draw)"
      bdrs="sm"
      fz={11}
      ta="center"
      style={{ overflow: 'hidden' }}
    >
      {parts.map(({ outcome, of }) => (
        <Box key={outcome} w={percent(of?.share ?? 0, 2)} bg={outcomeColour(outcome)} c={inkOn(outcomeColour(outcome))}>
          {of && of.share >= 0.2 && percent(of.share)}
        </Box>
      ))}
    </Flex>
  );
}
