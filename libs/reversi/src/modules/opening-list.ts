import { hashOf, quote, z, type Objection, type Started } from '@outflank/rules';
import { LRUCache } from 'lru-cache';
import { isDisc } from '../board/cell';
import { crosswise } from '../board/layouts';
import { startingBoardIs } from '../contracts/start';
import { laidOut } from '../set-up';
import { boardAtStart } from '../contracts/effects';
import { reversiModule, type Reversi } from '../shape';
import { SIZE_SLOTS, type Slots, type Turn } from '../slots';
import { makeTranscript, parseTranscript, playCaptures, squareNamesIn } from '../transcript';

/** Every line is played when the rules are checked, so their total length is what has to be bounded. */
const MAX_CHARACTERS = 400_000;

const FOR_TWO = 'The lines are played from the start for two seats.';

const line = z.string().transform((text, context) => {
  const moves = parseTranscript(text);
  if (moves && moves.length > 0) return makeTranscript(moves);
  context.addIssue({ code: 'custom', message: `${quote(text)} is not a list of moves, such as f5d6c3.` });
  return z.NEVER;
});

const lines = z
  .array(line)
  .min(1)
  .max(25_000)
  .refine((all) => all.join('').length <= MAX_CHARACTERS, `The lines may hold ${MAX_CHARACTERS} characters in all.`)
  .describe('Transcripts such as `f5d6c3`, each from the usual start with Black first.');

const after = (start: Turn, written: string) => playCaptures(start, parseTranscript(written) ?? []);

const objectionCache = new WeakMap<readonly string[], LRUCache<string, Objection<Slots>[]>>();

/** Cached, since every new game checks the list again, and options such as a clock do not affect it. */
function illegalLinesOnce(written: readonly string[], slots: Slots): Objection<Slots>[] {
  const start = laidOut(slots);
  const { board } = start;
  const steps = board.squares.map((square) => slots.directions.map((way) => slots.neighbour(square, way, board)?.name));
  const key = hashOf([board.toRows(), slots.seats, steps, slots.fixed, slots.opening !== null]);
  const known = objectionCache.get(written) ?? new LRUCache<string, Objection<Slots>[]>({ max: 100 });
  objectionCache.set(written, known);
  const objections = known.get(key) ?? illegalLines(written, start);
  known.set(key, objections);
  return objections;
}

function illegalLines(written: readonly string[], start: Turn): Objection<Slots>[] {
  const found: Objection<Slots>[] = [];
  for (const [index, each] of written.entries()) {
    const end = after(start, each);
    if (!('illegal' in end)) continue;
    const message = `In line ${index + 1}, ${quote(each)}, ${end.illegal.name} is not a legal move.`;
    const against = [
      ...SIZE_SLOTS,
      'layoutChanges',
      'holes',
      'extraDiscs',
      'neighbour',
      'directions',
      'fixed',
    ] as const;
    if (found.push({ message, path: ['lines', index], against }) === 5) break;
  }
  return found;
}

function isListed(started: Started<Reversi>, written: readonly string[]): boolean {
  const { slots, next } = started;
  const board = boardAtStart(started);
  const start = laidOut(slots);
  // Replaying thousands of lines is slow, so this skips each line that names a square which is still empty.
  const occupied = new Set(board.squares.filter((square) => isDisc(board.get(square))).map(({ name }) => name));
  return written.some((each) => {
    if (!squareNamesIn(each).every((name) => occupied.has(name))) return false;
    const end = after(start, each);
    if ('illegal' in end || !startingBoardIs(started, (square) => end.board.get(square))) return false;
    return slots.firstSeat !== null || next === null || next === end.seat;
  });
}

export const openingList = reversiModule({
  id: 'opening-list',
  version: 1,
  summary: 'Starts from the position after one of these lines, drawn for each game.',
  parameters: z.strictObject({ lines }),
  example: { lines: ['f5d6c3', 'f5f6e6f4', 'c4e3'] },
  conflicts: { usualLayout: FOR_TWO, teams: FOR_TWO },
  keepsSymmetry: true,
  explainRule: ({ lines }) => ({
    title: 'Set openings',
    text:
      lines.length === 1
        ? 'The game starts after a set opening.'
        : `The game starts after one of ${lines.length.toLocaleString('en')} openings, which is drawn by chance.`,
  }),
  strategy: ({ lines }) => ({
    layout: crosswise,
    draw: (start, firstSeat, chance) => {
      const end = after(start, chance.pick(lines));
      if ('illegal' in end) throw new Error(`${end.illegal.name} is not a legal move.`);
      return { board: end.board, seat: firstSeat ?? end.seat };
    },
  }),
  check: ({ lines }, { slots }) => illegalLinesOnce(lines, slots),
  contract: {
    Start: {
      waives: ['first-seat-starts'],
      ensuresInstead: {
        'crosswise-start': {
          id: 'listed-opening',
          description:
            'The board is the position after one of the lines, and that line says who moves unless another rule does.',
          holds: (started, { lines }) => isListed(started, lines),
        },
      },
    },
  },
});
