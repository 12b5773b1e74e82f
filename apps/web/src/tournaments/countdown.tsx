import { useInterval } from '@mantine/hooks';
import { useState } from 'react';
import { serverNow } from '../session/server';

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** The time until a deadline, such as `4:05`. */
export function Countdown({ to }: { to: string }) {
  const [now, setNow] = useState(serverNow);
  useInterval(() => setNow(serverNow()), 500, { autoInvoke: true });
  const seconds = Math.max(0, Math.ceil((Date.parse(to) - now) / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return (
    <b role="timer" style={{ fontVariantNumeric: 'tabular-nums' }}>
      {hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:{twoDigits(seconds % 60)}
    </b>
  );
}
