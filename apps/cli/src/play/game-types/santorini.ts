import type { Position } from '@outflank/client';
import { columnLetter, Coordinates } from '@outflank/coordinates';
import { quote } from '@outflank/rules';
import type { Line, Span } from '../screen';
import type { PlayState } from '../games/open-game';
import type { GameUi, Piece } from './game-ui';

type Board = Extract<Position, { heights: unknown }>;

const VERBS = ['offer', 'choose', 'start', 'place', 'move', 'build', 'dome'];
const DOME = { text: '^', colour: 'cyan' };

const pieces: Readonly<Record<string, Piece>> = {
  blue: { symbol: 'B', colour: 'bright_blue' },
  white: { symbol: 'W', colour: 'bright_yellow' },
  orange: { symbol: 'O', colour: 'bright_red' },
  black: { symbol: 'K', colour: 'bright_magenta' },
};

const boardOf = ({ position }: PlayState): Board | null => (position && 'heights' in position ? position : null);
function tableOf(state: PlayState): readonly string[] {
  const stage = boardOf(state)?.stage;
  return stage?.kind === 'draft' ? stage.cards : [];
}

const verbOf = (move: string): string => move.split(' ')[0] ?? '';
const verbsOf = ({ legalMoves }: PlayState): string[] => [...new Set(legalMoves?.map(verbOf))];

function draw(state: PlayState, marked: readonly string[]): Line[] {
  const board = boardOf(state);
  if (!board) return [];
  const columns = Array.from(board.heights[0] ?? '', (_, column) => column);
  const coordinates = Coordinates.fromBottom(board.heights.length);
  const occupant = (space: string): Span => {
    const [seat] = Object.entries(board.workers).find(([, spaces]) => spaces.includes(space)) ?? [];
    const piece = seat === undefined ? undefined : pieces[seat];
    return piece ? { text: piece.symbol, colour: piece.colour } : board.domes.includes(space) ? DOME : '';
  };
  const rows = board.heights.map((heights, row): Line => {
    const cells = columns.flatMap((column): Span[] => {
      const space = coordinates.nameOf(row, column);
      const isMarked = marked.some((move) => move.endsWith(` ${space}`));
      const held = occupant(space);
      const mark: Span = isMarked ? { text: '*', role: 'info' } : ' ';
      return [` ${heights.charAt(column)}`, held, mark, held === '' ? ' ' : ''];
    });
    return [`${coordinates.rowNumber(row)} |`, ...cells, '|'];
  });
  const edge = `  +${'-'.repeat(4 * columns.length)}+`;
  return [
    `${edge}  0-3 height, ^ dome`,
    ...rows,
    edge,
    `    ${columns.map(columnLetter).join('   ')}`,
    ...(board.players === 4 ? ['Blue and Orange share the workers B, and White and Black share W.'] : []),
    ...cardLines(board),
  ];
}

/** The rule of each card that is written as data, while it is held or on the table. */
function cardLines({ cardTexts = {}, powers, stage }: Board): Line[] {
  const shown = [...(stage.kind === 'draft' ? stage.cards : []), ...Object.values(powers).map((power) => power?.card)];
  return Object.entries(cardTexts)
    .filter(([key]) => shown.includes(key))
    .map(([key, { title, summary }]) => `${title}${stage.kind === 'draft' ? ` (${key})` : ''}: ${summary}`);
}

function seatSummary(state: PlayState, seat: string): string {
  const board = boardOf(state);
  const card = board?.powers[seat]?.card;
  if (card === undefined) return '';
  const titleOf = (key: string): string => board?.cardTexts?.[key]?.title ?? key;
  const used = (board?.uses?.[seat] ?? [card]).at(-1);
  if (used === card) return titleOf(card);
  return `${titleOf(card)}, ${used === undefined ? 'without its power' : `with the power of ${titleOf(used)}`}`;
}

function draftAction({ phase, cards, offered }: Extract<Board['stage'], { kind: 'draft' }>, state: PlayState): string {
  if (phase === 'start') return state.legalMoves?.join(' or ') ?? 'start a seat';
  const soFar = offered?.length ? ` (offered so far: ${offered.join(', ')})` : '';
  return `${phase} ${phase === 'offer' && !offered ? 'two' : 'one'} of ${cards.join(', ')}${soFar}`;
}

function pendingAction(state: PlayState): string {
  const stage = boardOf(state)?.stage;
  if (!stage || stage.kind === 'end') return '';
  if (stage.kind === 'draft') return draftAction(stage, state);
  const example = state.legalMoves?.[0] ? `, as in ${quote(state.legalMoves[0])}` : '';
  if (stage.kind === 'place') return `place a worker${example}`;
  const phase = ['step', 'build', ...verbsOf(state)].includes(stage.phase) ? '' : ` (${stage.phase})`;
  return `${verbsOf(state).join(' or ') || stage.kind}${phase}${example}${stage.optional ? ', or pass' : ''}`;
}

/**
 * The verb may be left out where the stage leaves no doubt, and so may a card's `rule:`. A block is meant unless only a
 * dome will do.
 */
function readMove(words: readonly string[], state: PlayState): string {
  const table = tableOf(state);
  const asCard = (word: string): string =>
    !table.includes(word) && table.includes(`rule:${word}`) ? `rule:${word}` : word;
  const text = words
    .map((word) => asCard(word.toLowerCase()))
    .join(' ')
    .replace(/\b([a-i][1-9])[-,]?([a-i][1-9])\b/, '$1 $2');
  const verbs = verbsOf(state);
  if ([...VERBS, ...verbs].includes(verbOf(text))) return text;
  const meanings = verbs.map((verb) => `${verb} ${text}`).sort();
  return meanings.find((move) => state.legalMoves?.includes(move)) ?? meanings[0] ?? text;
}

export const santorini: GameUi = {
  pieces,
  draw,
  seatSummary,
  pendingAction,
  moveHelp: ['In Santorini: place c3, move c3 d4, build d3, dome d3, and the verbs of the draft and the cards.'],
  readMove,
  beginsMove: (word, state) =>
    /^[a-i][1-9]/i.test(word) || [...VERBS, ...verbsOf(state), ...tableOf(state)].includes(word.toLowerCase()),
};
