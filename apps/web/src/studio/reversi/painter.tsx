import { Button, Group, NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { capitalised } from '@outflank/client';
import { Eraser, Hash, SquareDashed, Undo2 } from 'lucide-react';
import { useRef, useState, type ComponentProps } from 'react';
import type { GridSquare } from '../../boards/grid';
import { DISCS, EMPTY, HOLE } from '../../boards/reversi/position';
import { ReversiGrid } from '../../boards/reversi/reversi-grid';
import { SeatMark } from '../../boards/seats';
import { squareMarks } from '../../boards/square-marks';
import { ErrorAlert, Loading } from '../../shell/states';
import { pluralize } from '../../shell/words';
import { rulesInForce, type Definition } from '../draft/definition';
import type { PainterProps } from '../painter-props';
import { rowsOf, sizeOf, withCell } from '../rows';
import { TextWithCode } from '../../forms/text-with-code';
import { paintingNotes } from './notes';
import { cutOff, painted, resized, withPaint } from './painting';
import { pointsOf, VALUES, withPoints } from './points';
import { isOn, type Size } from './size';
import { SizeFields } from './size-fields';
import { imagesOf, NO_SYMMETRY, symmetriesOf } from './symmetry';
import { useLayout } from './use-layout';
import { useUndo } from './use-undo';

const BRUSHES = [
  { cell: HOLE, label: 'Hole', mark: <SquareDashed size={14} /> },
  { cell: EMPTY, label: 'Empty', mark: <Eraser size={14} /> },
  ...Object.entries(DISCS).map(([seat, cell]) => ({ cell, label: capitalised(seat), mark: <SeatMark seat={seat} /> })),
  { cell: VALUES, label: 'Points', mark: <Hash size={14} /> },
];

/** The id keeps a drag from saying the same thing again. */
const say = (message: string): void => void notifications.show({ id: message, color: 'gray', message });

export function Painter({ path, definition, playable, inheritance, onChange }: PainterProps) {
  const [brush, setBrush] = useState(HOLE);
  const [worth, setWorth] = useState<number | string>(5);
  const [symmetry, setSymmetry] = useState(NO_SYMMETRY);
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

  const points = pointsOf(rules);

  function withWorth(places: readonly GridSquare[]): Definition | undefined {
    const changed = places.filter(({ name }) => (points[name] ?? 1) !== worth);
    if (typeof worth !== 'number' || changed.length === 0) return undefined;
    const added = Object.fromEntries(changed.map(({ name }) => [name, worth]));
    return withPoints(definition, inheritance.inherited, { ...points, ...added });
  }

  const withBrush = (places: readonly GridSquare[]): Definition | undefined => {
    const changed = places.filter((place) => board[place.row]?.[place.column] !== brush || extraAt(place) !== EMPTY);
    // What lies under another rule's disc conflicts with it, so it may still be cleared.
    const free = changed.filter(
      (place) => extraAt(place) === EMPTY || (brush === EMPTY && board[place.row]?.[place.column] !== EMPTY),
    );
    if (free.length < changed.length) say('Another rule puts that disc there. Change the rule under Rules.');
    if (free.length === 0) return undefined;
    return painted(
      definition,
      inheritance,
      layout.board,
      free.reduce((rows, place) => withCell(rows, place, brush), board),
    );
  };

  function paint(place: GridSquare, continues = false): void {
    if (isStale || !isOn(size, place.name)) return;
    const next = (brush === VALUES ? withWorth : withBrush)(imagesOf(place, size, symmetry));
    if (!next) return;
    change(next, continues);
    hasDragPainted.current = true;
  }
  function resize(to: Size): void {
    const cut = cutOff(rules, to).length;
    if (cut > 0) say(`The new board cut off ${pluralize(cut, 'painted square')}. Undo painting goes back.`);
    if (!symmetriesOf(to).includes(symmetry)) setSymmetry(NO_SYMMETRY);
    change(resized(definition, inheritance.inherited, to));
  }
  const dragging = (place: GridSquare): ComponentProps<'button'> => ({
    style: {
      touchAction: 'none',
      cursor: 'crosshair',
      ...(extraAt(place) !== EMPTY && {
        cursor: 'not-allowed',
        borderRadius: size.side && '50%',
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
      <Group gap="sm" justify="center" align="flex-end">
        <SizeFields size={size} onChange={resize} />
        <NativeSelect
          label="Symmetry"
          size="xs"
          w="11rem"
          data={symmetriesOf(size)}
          value={symmetry}
          onChange={({ target }) => setSymmetry(target.value)}
        />
        <Button variant="default" size="xs" leftSection={<Undo2 size={14} />} disabled={!canUndo} onClick={undo}>
          Undo painting
        </Button>
      </Group>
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
        {brush === VALUES && (
          <NumberInput
            aria-label="Points for a disc"
            size="xs"
            w="5rem"
            min={-10_000}
            max={10_000}
            value={worth}
            onChange={setWorth}
          />
        )}
      </Group>
      <Text size="sm" c="dimmed" ta="center">
        <TextWithCode>
          {brush === VALUES
            ? `A disc on a painted square counts that much, by \`${VALUES}\`. Paint 1 to clear a square.`
            : paintingNotes(rules, inheritance).join(' ')}
        </TextWithCode>
      </Text>
      <ReversiGrid
        label="Starting board"
        board={shown}
        tiles={layout.tiles}
        marksOn={squareMarks([{ module: VALUES, label: 'Points', seat: null, squares: points }])}
        pickAny
        onPick={(place) => paint(place)}
        propsOf={dragging}
      />
    </Stack>
  );
}
