import type { GameHistory, HistoryStep } from '@outflank/client';
import { useEffect, useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';

const AUTOPLAY_MS = 800;
/** Safari refuses a page that rewrites its address too often, as dragging the scrubber would. */
const ADDRESS_MS = 300;

export interface Replay {
  /** The start, and then each command that made a move. */
  readonly frames: readonly HistoryStep[];
  readonly index: number;
  /** While true, the page follows new moves. */
  readonly isLatest: boolean;
  readonly isPlaying: boolean;
  readonly goTo: (index: number) => void;
  readonly goToPly: (ply: number) => void;
  readonly togglePlaying: () => void;
}

const plyIn = (text: string | null): number | null => (text !== null && /^\d+$/.test(text) ? Number(text) : null);

/** The events of the same seat's commands that ran up to the one shown. */
export function earlierInTurn({ frames, index }: Replay): HistoryStep['events'] {
  const before = frames.slice(0, index);
  const seat = frames[index]?.moves[0]?.seat;
  return before
    .slice(before.findLastIndex(({ moves }) => moves.length === 0 || moves.some((move) => move.seat !== seat)) + 1)
    .flatMap(({ events }) => events);
}

/** Which ply of a game is shown. It is kept in the URL as `?ply=`. */
export function useReplay({ steps }: GameHistory): Replay {
  const [search, setSearch] = useSearchParams();
  const [ply, setPly] = useState(() => plyIn(search.get('ply')));
  const [wantsToPlay, setPlaying] = useState(false);
  const frames = useMemo(() => steps.filter(({ moves }, at) => at === 0 || moves.length > 0), [steps]);
  const last = frames.length - 1;
  const indexOf = (wanted: number | null): number => {
    const found = wanted === null ? -1 : frames.findIndex(({ state }) => state.ply >= wanted);
    return found < 0 ? last : found;
  };
  const plyAt = (at: number): number | null => (at >= last ? null : (frames[Math.max(0, at)]?.state.ply ?? null));
  const index = indexOf(ply);
  const isPlaying = wantsToPlay && index < last;
  const nextPly = plyAt(index + 1);

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => {
      setPly(nextPly);
      setPlaying(nextPly !== null);
    }, AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, nextPly]);

  const inAddress = plyIn(search.get('ply'));
  useEffect(() => {
    if (ply === inAddress) return undefined;
    const { pathname } = location;
    // A link may have been followed meanwhile, to a page that is still loading.
    const write = () =>
      pathname === location.pathname && setSearch(ply === null ? {} : { ply: String(ply) }, { replace: true });
    const timer = setTimeout(write, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [ply, inAddress, setSearch]);

  const goTo = (at: number): void => {
    setPlaying(false);
    setPly(plyAt(at));
  };
  const togglePlaying = (): void => {
    if (index === last) setPly(plyAt(0));
    setPlaying(!isPlaying);
  };
  return {
    frames,
    index,
    isLatest: index === last,
    isPlaying,
    goTo,
    goToPly: (to) => goTo(indexOf(to)),
    togglePlaying,
  };
}
