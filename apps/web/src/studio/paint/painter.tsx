import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { capitalised } from '@outflank/client';
import { Eraser, SquareDashed, Undo2 } from 'lucide-react';
import { useRef, useState, type ComponentProps } from 'react';
import type { GridSquare } from '../../boards/grid';
import { DISCS, EMPTY, HOLE } from '../../boards/reversi/position';
import { ReversiGrid } from '../../boards/reversi/reversi-grid';
import { SeatMark } from '../../boards/seats';
import { ErrorAlert, Loading } from '../../shell/states';
import { pluralize } from '../../shell/words';
import { rulesInForce, type Definition } from '../draft/definition';
import type { Inheritance } from '../draft/use-inheritance';
import { TextWithCode } from '../../forms/text-with-code';
import { paintingNotes } from './notes';
import { cutOff, painted, resized, rowsOf, SIDES, sizeOf, withCell, withPaint, type Size } from './painting';
import { useLayout } from './use-layout';
import { useUndo } from './use-undo';

interface Props {
  readonly path: string;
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

/** The id keeps a drag from saying the same thing again. */
const say = (message: string): void => void notifications.show({ id: message, color: 'gray', message });

export function Painter({ path, definition, playable, inheritance, onChange }: Props) {
  const [brush, setBrush] = useState(HOLE);
  const { canUndo, change, undo } = useUndo(path, definition, onChange);
  // A drag is undone as one.
  const hasDragPainted = useRef(false);
  const rules = rulesInForce(definition, inheritance.inherited);
  const valid = rulesInForce(playable ?? {}, inheritance.inherited);
  const { layout, size, isStale, error, retry } = useLayout(rules, valid, inheritance);
  if (!layout) return error ? <ErrorAlert error={error} onRetry={retry} /> : <Loading />;

  const board = withPaint(layout.board, rules);
  const extraAt = ({ row, column }: Pick<GridSquare, 'row' | 'column'>): string =>
    layout.extras[row]?.[column] ?? EMPTY;
  const shown = rowsOf(sizeOf(board), (row, column) =>
    extraAt({ row, column }) === EMPTY ? (board[row]?.[column] ?? EMPTY) : extraAt({ row, column }),
  );

  const paint = (place: GridSquare, continues = false): void => {
    if (isStale || (board[place.row]?.[place.column] === brush && extraAt(place) === EMPTY)) return;
    // What lies under another rule's disc conflicts with it, so it may still be cleared.
    if (extraAt(place) !== EMPTY && (brush !== EMPTY || board[place.row]?.[place.column] === EMPTY)) {
      say('Another rule puts that disc there. Change the rule under Rules.');
      return;
    }
    change(painted(definition, inheritance, layout.board, withCell(board, place, brush)), continues);
    hasDragPainted.current = true;
  };
  function resize(to: Size): void {
    const cut = cutOff(rules, to).length;
    if (cut > 0) say(`The smaller board cut off ${pluralize(cut, 'painted square')}. Undo painting goes back.`);
    change(resized(definition, inheritance.inherited, to));
  }
  const dragging = (place: GridSquare): ComponentProps<'button'> => ({
    style: {
      touchAction: 'none',
      cursor: 'crosshair',
      ...(extraAt(place) !== EMPTY && {
        cursor: 'not-allowed',
        boxShadow: 'inset 0 0 0 3px var(--mantine-color-yellow-4)',
      }),
    },
    onPointerDown({ button, target, pointerId }) {
      // A touch is otherwise captured by the square where it began.
      if (target instanceof Element && target.hasPointerCapture(pointerId)) target.releasePointerCapture(pointerId);
      hasDragPainted.current = false;
      if (button === 0) paint(place);
    },
    onPointerEnter: ({ buttons }) => buttons === 1 && paint(place, hasDragPainted.current),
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
      <Text size="sm" c="dimmed" ta="center">
        <TextWithCode>{paintingNotes(rules, inheritance).join(' ')}</TextWithCode>
      </Text>
      <ReversiGrid label="Starting board" board={shown} pickAny onPick={(place) => paint(place)} propsOf={dragging} />
      <Group gap="sm" justify="center" align="flex-end">
        {(['rows', 'columns'] as const).map((side) => (
          <NativeSelect
            key={side}
            label={capitalised(side)}
            size="xs"
            w="6rem"
            data={[...new Set([Math.min(size[side], SIDES.least), ...LENGTHS])].map(String)}
            value={size[side]}
            onChange={({ target }) => resize({ ...size, [side]: Number(target.value) })}
          />
        ))}
        <Button variant="default" size="xs" leftSection={<Undo2 size={14} />} disabled={!canUndo} onClick={undo}>
          Undo painting
        </Button>
      </Group>
    </Stack>
  );
}
