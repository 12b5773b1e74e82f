import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Eraser, SquareDashed } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import type { GridSquare } from '../../boards/grid';
import { DISCS, EMPTY, HOLE, ReversiGrid } from '../../boards/reversi-grid';
import { SeatMark } from '../../boards/seats';
import { useStaff } from '../../session/staff';
import { ErrorAlert, Loading } from '../../shell/states';
import { moduleOf, rulesInForce, type Definition } from '../draft/definition';
import type { Inheritance } from '../draft/use-inheritance';
import { TextWithCode } from '../text-with-code';
import {
  chosenSize,
  givenBoard,
  painted,
  POSITION,
  resized,
  SIDES,
  SIZE,
  sizeOf,
  withCell,
  withHoles,
} from './painting';

interface Props {
  readonly definition: Definition;
  /** The latest definition that could be played. */
  readonly playable: Definition | undefined;
  readonly inheritance: Inheritance;
  readonly onChange: (definition: Definition) => void;
}

const BRUSHES = [
  { cell: HOLE, label: 'Hole', mark: <SquareDashed size={14} /> },
  { cell: EMPTY, label: 'Empty', mark: <Eraser size={14} /> },
  ...Object.entries(DISCS).map(([seat, cell]) => ({ cell, label: capitalised(seat), mark: <SeatMark seat={seat} /> })),
];
const LENGTHS = Array.from({ length: SIDES.most - SIDES.least + 1 }, (_, index) => SIDES.least + index);

export function Painter({ definition, playable, inheritance, onChange }: Props) {
  const { client } = useStaff();
  const [brush, setBrush] = useState(HOLE);
  const rules = rulesInForce(definition, inheritance.inherited);
  const given = givenBoard(rules);
  const layout = Object.keys(rules)
    .map((key) => moduleOf(inheritance.modules, key))
    .find((module) => module?.id !== POSITION && module?.slots.includes('layout'));

  // The server lays out the start. It is sent only the layout, so that an error in another rule cannot break it.
  const validRules = rulesInForce(playable ?? {}, inheritance.inherited);
  const layoutRule = layout &&
    !layout.slots.includes('draw') && { [layout.id]: validRules[layout.id] ?? layout.example };
  const layoutOnly = { gameType: inheritance.gameType, rules: { [SIZE]: chosenSize(rules), ...layoutRule } };
  const start = useQuery({
    queryKey: ['start', layoutOnly],
    queryFn: async () =>
      (await client.variants.preview({ definition: layoutOnly })).state.position as { board: string[] },
    enabled: !given,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const discs = given ?? start.data?.board;
  if (!discs)
    return start.error ? <ErrorAlert error={start.error} onRetry={() => void start.refetch()} /> : <Loading />;

  const board = withHoles(discs, rules);
  const size = given ? sizeOf(given) : chosenSize(rules);
  function paint(place: GridSquare): void {
    if (board[place.row]?.[place.column] === brush || (!given && start.isPlaceholderData)) return;
    onChange(painted(definition, inheritance, board, withCell(board, place, brush)));
  }
  const dragging = (place: GridSquare): ComponentProps<'button'> => ({
    style: { touchAction: 'none', cursor: 'crosshair' },
    onPointerDown({ button, target, pointerId }) {
      // A touch is otherwise captured by the square where it began.
      if (target instanceof Element && target.hasPointerCapture(pointerId)) target.releasePointerCapture(pointerId);
      if (button === 0) paint(place);
    },
    onPointerEnter: ({ buttons }) => buttons === 1 && paint(place),
  });

  return (
    <Stack gap="sm">
      <Group gap={6} role="group" aria-label="Brush" justify="center">
        {BRUSHES.map(({ cell, label, mark }) => (
          <Button
            key={cell}
            size="xs"
            variant={cell === brush ? 'filled' : 'default'}
            aria-pressed={cell === brush}
            leftSection={mark}
            onClick={() => setBrush(cell)}
          >
            {label}
          </Button>
        ))}
      </Group>
      <ReversiGrid label="Starting board" board={board} pickAny onPick={paint} propsOf={dragging} />
      <Group gap="sm" justify="center">
        {(['rows', 'columns'] as const).map((side) => (
          <NativeSelect
            key={side}
            label={capitalised(side)}
            size="xs"
            w="6rem"
            data={[...new Set([Math.min(size[side], SIDES.least), ...LENGTHS])].map(String)}
            value={size[side]}
            onChange={({ target }) =>
              onChange(resized(definition, inheritance, board, { ...size, [side]: Number(target.value) }))
            }
          />
        ))}
      </Group>
      {layout && (
        <Text size="sm" c="dimmed" ta="center">
          <TextWithCode>{`\`${layout.id}\` sets the starting discs. Changing one drops that module.`}</TextWithCode>
        </Text>
      )}
    </Stack>
  );
}
