export { idInWords } from '@outflank/picture';

export const formatCount = (count: number): string => count.toLocaleString('en');

/** Such as `1 game` or `1,200 games`. */
export const pluralize = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** From a share between 0 and 1. */
export const percent = (share: number, places = 0): string => `${(100 * share).toFixed(places)}%`;

/** Such as `5 min + 3 s`. */
export function describeClock(clock: { initialSeconds: number; incrementSeconds?: number }): string {
  const { initialSeconds: initial, incrementSeconds: increment = 0 } = clock;
  return `${initial % 60 === 0 ? `${initial / 60} min` : `${initial} s`}${increment > 0 ? ` + ${increment} s` : ''}`;
}

/** Roughly, such as `12 s`, `5 min` or `3 h`. */
export function describeDuration(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** Such as `a, b and c`. */
export const listed = (words: readonly string[]): string => new Intl.ListFormat('en-GB').format(words);

/** Such as `2 Jan 2027, 19:30`, in this device's time zone. */
export const describeTime = (time: string): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
