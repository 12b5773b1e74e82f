import { Text } from '@mantine/core';
import type { TimeLeft } from './use-time-left';

const LOW_TIME_MS = 10_000;
const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Such as `1:02:03`, `4:05` or, near the end, `0:06.7`. */
function timeText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const whole = `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
  return ms < LOW_TIME_MS ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

/** A clock that is not running. */
export const stillAt = (ms: number, isUnknown: boolean): NonNullable<TimeLeft> => ({
  ms,
  isCounting: false,
  isUnknown,
});

export function Clock({
  time: { ms, isCounting, isUnknown },
  size = 'lg',
}: {
  time: NonNullable<TimeLeft>;
  size?: 'sm' | 'lg';
}) {
  const colour =
    !isCounting || isUnknown ? 'dimmed' : ms < LOW_TIME_MS ? 'var(--mantine-color-error)' : 'var(--mantine-color-text)';
  return (
    <Text role="timer" span size={size} fw={600} c={colour} style={{ fontVariantNumeric: 'tabular-nums' }}>
      {isUnknown ? '–:––' : timeText(ms)}
    </Text>
  );
}
