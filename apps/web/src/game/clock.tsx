import { Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { serverNow } from '../session/server';

const LOW_TIME_MS = 10_000;
const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Such as `1:02:03`, `4:05` or, near the end, `0:06.7`. */
function timeText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const whole = `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
  return ms < LOW_TIME_MS ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}

/** `deadline` is given while it runs. */
export function Clock({ remainingMs, deadline }: { remainingMs: number; deadline: string | null }) {
  const [tick, setTick] = useState<{ deadline: string; leftMs: number }>();
  useEffect(() => {
    if (deadline === null) return undefined;
    const timer = setInterval(() => setTick({ deadline, leftMs: Date.parse(deadline) - serverNow() }), 100);
    return () => clearInterval(timer);
  }, [deadline]);
  const ms = tick?.deadline === deadline ? Math.max(0, Math.min(remainingMs, tick.leftMs)) : remainingMs;
  const colour = deadline === null ? 'dimmed' : ms < LOW_TIME_MS ? 'var(--mantine-color-error)' : undefined;
  return (
    <Text role="timer" span size="lg" fw={600} c={colour} style={{ fontVariantNumeric: 'tabular-nums' }}>
      {timeText(ms)}
    </Text>
  );
}
