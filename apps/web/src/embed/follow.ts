import { scenesOf, type Replay } from '@outflank/picture';
import type { Playback } from './playback';

const POLL_MS = 2000;
const RETRY_MS = 15_000;

async function read<T>(path: string): Promise<T> {
  const response = await fetch(path, { credentials: 'omit', redirect: 'error', signal: AbortSignal.timeout(RETRY_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return (await response.json()) as T;
}

const untilOnScreen = (): Promise<void> =>
  new Promise((resolve) =>
    new IntersectionObserver((entries, observer) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resolve();
    }).observe(document.documentElement),
  );

/** Adds a running game's new moves. It polls, since a page of many frames would use up the browser's six streams. */
export async function follow({ id, version }: Replay, playback: Playback): Promise<void> {
  let [known, pauseMs] = [version, 0];
  while (playback.status !== 'ended') {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    pauseMs = POLL_MS;
    if (document.hidden) continue;
    await untilOnScreen();
    try {
      if ((await read<{ version: number }>(`/v1/games/${id}`)).version !== known) {
        const more = await read<Replay>(`/embed/${id}/plies`);
        playback.update(scenesOf(more.changes), more.status);
        known = more.version;
      }
      playback.setLive(true);
    } catch {
      playback.setLive(false);
      pauseMs = RETRY_MS;
    }
  }
}
