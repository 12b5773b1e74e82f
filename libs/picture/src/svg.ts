import { describeScene, titleOf } from './describe-scene';
import { BOARD_SIDE, drawBoard, type Drawing } from './draw-board';
import { drawCaption } from './draw-caption';
import type { Scene } from './scene';
import { element, placed, type Attributes, type Content } from './xml';

const CAPTION_MARGIN = 28;

/** Every style is an attribute, so it needs no leave from a content security policy, and survives any editor. */
function svgOf(scene: Scene, { width, height, content }: Drawing, more: Attributes = {}): string {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: 'img',
    'font-family': 'Helvetica, Arial, sans-serif',
    'stroke-linejoin': 'round',
    ...more,
  };
  const title = [titleOf(scene), scene.lastMove].filter(Boolean).join('. ');
  return element(
    'svg',
    root,
    element('title', {}, title),
    element('desc', { id: more['aria-describedby'] }, describeScene(scene)),
    content,
  ).markup;
}

function onPaper(scene: Scene, { width, height, content }: Drawing): string {
  const paper = element('rect', { width, height, rx: 8, fill: '#fff' });
  return svgOf(scene, { width, height, content: [paper, content] }, { color: '#4b535a', 'xml:lang': 'en' });
}

/** The board alone, with no background, for a page that shows only one. */
export const boardSvg = (scene: Scene): string => svgOf(scene, drawBoard(scene), { 'aria-describedby': 'position' });

/** A picture that stands alone, on white. */
export function pictureSvg(scene: Scene, { hasCaption = true } = {}): string {
  const board = drawBoard(scene);
  if (!hasCaption) return onPaper(scene, board);
  const caption = drawCaption(scene, BOARD_SIDE - 2 * CAPTION_MARGIN);
  const top = board.height - (scene.board?.tiles === 'squares' && scene.board.rowOne === 'top' ? 16 : -4);
  return onPaper(scene, {
    width: BOARD_SIDE,
    height: top + caption.height,
    content: [placed((BOARD_SIDE - board.width) / 2, 0, board.content), placed(CAPTION_MARGIN, top, caption.content)],
  });
}

/** A drawing about the origin, as an icon that a screen reader skips. */
export function iconSvg(content: Content, side: number): string {
  const viewBox = `${-side / 2} ${-side / 2} ${side} ${side}`;
  return element('svg', { viewBox, 'aria-hidden': 'true', 'stroke-linejoin': 'round' }, content).markup;
}
