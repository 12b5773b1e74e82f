import { create, fromSvg } from './dom';
import type { Playback } from './playback';

const ICONS = {
  'Go to the start': 'M17 18l-6-6 6-6M7 6v12',
  'Previous move': 'M15 18l-6-6 6-6',
  Autoplay: 'M8 5l11 7-11 7z',
  Pause: 'M9 5v14M15 5v14',
  'Next move': 'M9 18l6-6-6-6',
  'Go to the end': 'M7 18l6-6-6-6M17 6v12',
};

function setLabel(button: HTMLButtonElement, label: keyof typeof ICONS): HTMLButtonElement {
  if (button.title === label) return button;
  button.title = label;
  button.setAttribute('aria-label', label);
  button.replaceChildren(fromSvg(`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[label]}"/></svg>`));
  return button;
}

export function createControls() {
  const button = (label: keyof typeof ICONS) => setLabel(create('button', { type: 'button' }), label);
  const parts = {
    first: button('Go to the start'),
    previous: button('Previous move'),
    play: button('Autoplay'),
    next: button('Next move'),
    last: button('Go to the end'),
    slider: create('input', { type: 'range', min: '0', 'aria-label': 'Move' }),
  };
  return { ...parts, bar: create('div', { class: 'controls' }, ...Object.values(parts)) };
}

export type Controls = ReturnType<typeof createControls>;

export function showControls({ first, previous, play, next, last, slider }: Controls, playback: Playback): void {
  // Not `disabled`, which would drop the keyboard's focus on reaching either end.
  for (const each of [first, previous]) each.setAttribute('aria-disabled', String(playback.index === 0));
  for (const each of [next, last]) each.setAttribute('aria-disabled', String(playback.index === playback.last));
  setLabel(play, playback.isPlaying ? 'Pause' : 'Autoplay').setAttribute('aria-disabled', String(playback.last === 0));
  slider.max = String(playback.last);
  slider.value = String(playback.index);
  slider.setAttribute('aria-valuetext', `${playback.index} of ${playback.last}`);
}

export function addControls({ first, previous, play, next, last, slider }: Controls, playback: Playback): void {
  first.onclick = () => playback.goTo(0);
  previous.onclick = () => playback.goTo(playback.index - 1);
  play.onclick = () => playback.togglePlaying();
  next.onclick = () => playback.goTo(playback.index + 1);
  last.onclick = () => playback.goTo(playback.last);
  slider.oninput = () => playback.goTo(slider.valueAsNumber);

  addEventListener('keydown', (event) => {
    const buttons: Record<string, HTMLElement> = { Home: first, ArrowLeft: previous, ArrowRight: next, End: last };
    const isOnButton = event.target instanceof HTMLButtonElement;
    const button = event.key === ' ' && !isOnButton ? play : buttons[event.key];
    if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    button.click();
  });
}
