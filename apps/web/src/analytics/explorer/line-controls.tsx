import { ActionIcon } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { ChevronLeft, ChevronRight, ChevronsLeft } from 'lucide-react';

interface Props {
  readonly line: readonly string[];
  /** The moves that were taken back. */
  readonly ahead: readonly string[];
  readonly onGo: (line: string[], ahead: string[]) => void;
}

/** Goes back and forth along a line of moves, by button or arrow key. */
export function LineControls({ line, ahead, onGo }: Props) {
  const moves = [...line, ...ahead];
  const goTo = (ply: number) => onGo(moves.slice(0, ply), moves.slice(ply));
  const [before, after] = [Math.max(line.length - 1, 0), Math.min(line.length + 1, moves.length)];
  // The board takes the arrow keys while it has the focus.
  useHotkeys([
    ['ArrowLeft', (event) => !event.defaultPrevented && goTo(before), { preventDefault: false }],
    ['ArrowRight', (event) => !event.defaultPrevented && goTo(after), { preventDefault: false }],
  ]);
  const steps = [
    { label: 'Start', Icon: ChevronsLeft, ply: 0 },
    { label: 'Back', Icon: ChevronLeft, ply: before },
    { label: 'Forward', Icon: ChevronRight, ply: after },
  ];
  return (
    <ActionIcon.Group>
      {steps.map(({ label, Icon, ply }) => (
        <ActionIcon
          key={label}
          aria-label={label}
          title={label}
          variant="default"
          size="input-sm"
          disabled={ply === line.length}
          onClick={() => goTo(ply)}
        >
          <Icon size={18} />
        </ActionIcon>
      ))}
    </ActionIcon.Group>
  );
}
