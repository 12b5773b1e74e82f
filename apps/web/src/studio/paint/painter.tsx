import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Eraser, SquareDashed } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import type { Place } from '../../boards/grid';
import { DISCS, EMPTY, HOLE, ReversiGrid } from '../../boards/reversi-grid';
import { SeatMark } from '../../boards/seats';
import { useStaff } from '../../session/staff';
import { Failure, Loading } from '../../shell/states';
import { moduleOf, rulesInForce, type Definition } from '../draft/definition';
import type { Lineage } from '../draft/use-lineage';
import { Prose } from '../prose';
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
  /** The latest that could be played. */
  readonly playable: Definition | undefined;
  readonly lineage: Lineage;
  readonly onChange: (definition: Definition) => void;
}

const BRUSHES = [
  { cell: HOLE, label: 'Hole', mark: <SquareDashed size={14} /> },
  { cell: EMPTY, label: 'Empty', mark: <Eraser size={14} /> },
  ...Object.entries(DISCS).map(([seat, cell]) => ({ cell, label: capitalised(seat), mark: <SeatMark seat={seat} /> })),
];
const LENGTHS = Array.from({ length: SIDES.most - SIDES.least + 1 }, (_, index) => SIDES.least + index);

export function Painter({ definition, playable, lineage, onChange }: Props) {
  const { client } = useStaff();
  const [brush, setBrush] = useState(HOLE);
  const rules = rulesInForce(definition, lineage.inherited);
  const given = givenBoard(rules);
  const layout = Object.keys(rules)
    .map((key) => moduleOf(lineage.modules, key))
    .find((module) => module?.id !== POSITION && module?.slots.includes('layout'));

  // The server lays out the start. It is sent nothing but the layout, which a slip in another rule cannot spoil.
  const sound = rulesInForce(playable ?? {}, lineage.inherited);
  const laid = layout && !layout.slots.includes('draw') && { [layout.id]: sound[layout.id] ?? layout.example };
  const bare = { gameType: lineage.gameType, rules: { [SIZE]: chosenSize(rules), ...laid } };
  const start = useQuery({
    queryKey: ['start', bare],
    queryFn: async () => (await client.variants.preview({ definition: bare })).state.position as { board: string[] },
    enabled: !given,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const discs = given ?? start.data?.board;
  if (!discs) return start.error ? <Failure error={start.error} onRetry={() => void start.refetch()} /> : <Loading />;

  const board = withHoles(discs, rules);
  const size = given ? sizeOf(given) : chosenSize(rules);
  function paint(place: Place): void {
    if (board[place.row]?.[place.column] === brush || (!given && start.isPlaceholderData)) return;
    onChange(painted(definition, lineage, board, withCell(board, place, brush)));
  }
  const dragging = (place: Place): ComponentProps<'button'> => ({
    style: { touchAction: 'none', cursor: 'crosshair' },
    onPointerDown({ button, target, pointerId }) {
      // A finger is otherwise held to the square where it came down.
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
              onChange(resized(definition, lineage, board, { ...size, [side]: Number(target.value) }))
            }
          />
        ))}
      </Group>
      {layout && (
        <Text size="sm" c="dimmed" ta="center">
          <Prose>{`\`${layout.id}\` sets the starting discs. Changing one drops that module.`}</Prose>
        </Text>
      )}
    </Stack>
  );
}
