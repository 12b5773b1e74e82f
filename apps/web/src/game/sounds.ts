import { isOfferedDraw, type GameState } from '@outflank/client';
import { useEffect, useRef } from 'react';
import { usePlayer } from '../session/player';
import { soundIsOn } from '../session/preferences';
import { seatsOf } from './seating';

/** Each note's pitch in hertz, and how many seconds it rings. */
const TUNES = {
  move: [[210, 0.07]],
  turn: [
    [210, 0.07],
    [659, 0.2],
  ],
  seat: [[523, 0.25]],
  offer: [
    [784, 0.12],
    [784, 0.25],
  ],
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

export function sound(name: keyof typeof TUNES): void {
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

/** Safari lets a page start its audio only during a click or a tap. */
function unlock(): void {
  if (soundIsOn.get()) void (audio ??= new AudioContext()).resume();
}
document.addEventListener('click', unlock, { capture: true, once: true });

/** Plays a sound for each change while the page is open. */
export function useSounds(state: GameState): void {
  const playerId = usePlayer()?.id;
  const before = useRef(state);
  useEffect(() => {
    const tune = tuneFor(before.current, state, playerId);
    if (tune) sound(tune);
    before.current = state;
  }, [state, playerId]);
}

function tuneFor(before: GameState, after: GameState, playerId: string | undefined): keyof typeof TUNES | null {
  if (after.status !== before.status) return after.status === 'ended' ? 'end' : 'start';
  const mySeats = seatsOf(after, playerId);
  if (isOfferedDraw(after, mySeats) && !isOfferedDraw(before, mySeats)) return 'offer';
  const isOnTurn = ({ turn }: GameState): boolean => turn !== null && mySeats.includes(turn);
  if (isOnTurn(after) && !isOnTurn(before)) return 'turn';
  if (after.ply !== before.ply) return 'move';
  const hasArrived = ([seat, holder]: [string, GameState['seats'][string]]): boolean =>
    !!holder && !before.seats[seat] && holder.id !== playerId;
  return Object.entries(after.seats).some(hasArrived) ? 'seat' : null;
}
