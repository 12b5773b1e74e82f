import { ActionIcon, Group, Slider } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play, type LucideIcon } from 'lucide-react';
import type { Replay } from './use-replay';

/** Elements that use the arrow keys themselves. */
const KEEPS_ARROWS = 'input, textarea, [role=slider], [role=tab], [role=menu], [role=dialog]';

export function ReplayControls({ replay }: { replay: Replay }) {
  const { frames, index, isLatest, isPlaying, goTo, togglePlaying } = replay;
  const last = frames.length - 1;

  useWindowEvent('keydown', (event) => {
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
    const isTaken = event.defaultPrevented || (event.target instanceof Element && event.target.closest(KEEPS_ARROWS));
    if (target === undefined || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(target);
  });

  // Not `disabled`, which would drop the keyboard's focus on reaching either end.
  const button = (label: string, Icon: LucideIcon, onClick: () => void, isIdle: boolean) => (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="lg"
      aria-label={label}
      title={label}
      aria-disabled={isIdle}
      opacity={isIdle ? 0.35 : 1}
      onClick={onClick}
    >
      <Icon size={19} />
    </ActionIcon>
  );
  return (
    <Group gap={0} wrap="nowrap" p={4} pr="sm">
      {button('Go to the start', ChevronFirst, () => goTo(0), index === 0)}
      {button('Previous move', ChevronLeft, () => goTo(index - 1), index === 0)}
      {button(isPlaying ? 'Pause' : 'Autoplay', isPlaying ? Pause : Play, togglePlaying, last === 0)}
      {button('Next move', ChevronRight, () => goTo(index + 1), isLatest)}
      {button('Go to the end', ChevronLast, () => goTo(last), isLatest)}
      <Slider
        flex={1}
        ml={6}
        size="sm"
        max={Math.max(1, last)}
        value={index}
        onChange={goTo}
        label={null}
        thumbLabel="Move"
      />
    </Group>
  );
}
