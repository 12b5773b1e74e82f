import { capitalised } from '@outflank/client';
import { boardSvg, drawSeat, iconSvg, keyOf, titleOf, type Scene } from '@outflank/picture';
import { createControls, showControls } from './controls';
import { create, fromSvg, setText } from './dom';
import type { Playback } from './playback';

function playersOf(scene: Scene): HTMLElement[] {
  return scene.seats.map(({ seat, name, score, notes }) =>
    create(
      'li',
      { title: [`${capitalised(seat)}: ${name}`, ...notes].join('\n') },
      fromSvg(iconSvg(drawSeat(scene, seat), 8.6)),
      create('span', { class: 'unseen' }, `${capitalised(seat)}: `),
      create('span', { class: 'name', dir: 'auto' }, name),
      create('b', {}, score ?? ''),
      create('small', {}, notes.join(' · ')),
    ),
  );
}

const notesOf = (scene: Scene): HTMLElement[] => [
  ...keyOf(scene).map(({ sign, label }) => create('span', {}, fromSvg(iconSvg(sign, 4)), label)),
  ...scene.notes.map((note) => create('span', {}, note)),
];

/** How the whole game stands, whichever ply is shown. */
function outcomeOf({ scenes, status, isLive, index, last }: Playback): string {
  const standing = scenes.at(-1)?.standing ?? '';
  if (status !== 'playing') return standing;
  return `${isLive ? 'Live' : 'In progress'}${index === last ? `: ${standing}` : ''}`;
}

/** Builds the page. */
export function createView(id: string) {
  const heading = create('h1');
  const link = create('a', { target: '_blank', rel: 'noopener', title: 'Opens in a new tab' }, 'Full game');
  const players = create('ul', { 'aria-label': 'Players' });
  const board = create('div', { class: 'board' });
  const notes = create('p', { class: 'notes' });
  const [move, outcome] = [create('span'), create('b')];
  const status = create('p', { role: 'status' }, move, ' ', outcome);
  const controls = createControls();
  const main = create('main', {}, create('header', {}, heading, link), players, board, notes, status, controls.bar);
  document.body.append(main);

  function show(playback: Playback): void {
    const { scenes, index, notice } = playback;
    const scene = scenes[index];
    if (!scene) return;
    document.title = titleOf(scene);
    setText(heading, scene.heading);
    link.href = `/games/${id}${index < playback.last ? `?ply=${scene.ply}` : ''}`;
    players.replaceChildren(...playersOf(scene));
    board.replaceChildren(fromSvg(boardSvg(scene)));
    notes.replaceChildren(...notesOf(scene));
    // A line that some ply needs is kept at every ply, or the board would change its size.
    const hasSeatNotes = scenes.some(({ seats }) => seats.some((seat) => seat.notes.length > 0));
    players.toggleAttribute('data-has-notes', hasSeatNotes);
    notes.hidden = scenes.every((each) => each.notes.length + each.markLabels.length + each.barred.length === 0);
    setText(move, notice || scene.lastMove);
    setText(outcome, outcomeOf(playback));
    showControls(controls, playback);
  }
  return { controls, show };
}
