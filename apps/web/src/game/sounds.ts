import type { GameState } from '@outflank/client';
import { useEffect, useRef } from 'react';
import { soundIsOn } from '../session/preferences';

/** Each note's pitch in hertz, and how many seconds it rings. */
const TUNES = {
  move: [[210, 0.07]],
  start: [
    [440, 0.16],
    [587, 0.3],
  ],
  end: [
    [587, 0.18],
    [494, 0.18],
    [392, 0.45],
  ],
} as const;

let audio: AudioContext | undefined;

function sound(name: keyof typeof TUNES): void {
  // A browser mutes a page until the user interacts with it, and would then play every queued sound.
  if (!soundIsOn.get() || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, [frequency, seconds]] of TUNES[name].entries()) {
    const start = audio.currentTime + 0.12 * index;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** Plays a sound for each change while the page is open. */
export function useSounds({ status, ply }: GameState): void {
  const before = useRef({ status, ply });
  useEffect(() => {
    if (status !== before.current.status) sound(status === 'ended' ? 'end' : 'start');
    else if (ply !== before.current.ply) sound('move');
    before.current = { status, ply };
  }, [status, ply]);
}
