import { getOwn, memoryMisfit, PASS, quote, sameJson, z, type Memory, type ResumptionCheck } from '@outflank/rules';
import { PLACE, START } from './action-move';
import { discOf, EMPTY, HOLE } from './board/cell';
import { gridOf } from './board/grid';
import { parseRows } from './board/position-text';
import { positionSchema } from './events';
import { describeSize } from './pluralize';
import { readRule } from './rule/read-rule';
import type { WrittenRule } from './rule/schema';
import { laidOut, outsideMessage } from './set-up';
import { isDataRule, REVERSI } from './shape';
import { hasEffects, type Slots } from './slots';

const startSchema = z.object({ position: positionSchema, placed: z.int().min(0) });

/** Whether the remembered history has just the values that the rules ask for, each of its own kind. */
function isHistory(memory: Memory, slots: Slots, squares: readonly string[]): boolean {
  const [square, count] = [z.enum(squares), z.int().min(0)];
  const ofGame = {
    lastSquare: square.nullable(),
    lastFlipped: z.array(square).refine((flipped) => new Set(flipped).size === flipped.length),
    lastAction: z.enum([START, PLACE, PASS, ...slots.actions.flat().map(({ verb }) => verb)]),
    passes: count,
    turns: count,
  };
  const asked: readonly string[] = slots.history.flat();
  const schemaOf = (fields: z.ZodRawShape): z.ZodType => {
    const kept = Object.entries(fields).filter(([name]) => asked.includes(name));
    return kept.length > 0 ? z.strictObject(Object.fromEntries(kept)) : z.undefined();
  };
  const stored = getOwn(memory, REVERSI) ?? {};
  return ['', ...slots.seats].every(
    (owner) => schemaOf(owner === '' ? ofGame : { turnMoves: count }).safeParse(getOwn(stored, owner)).success,
  );
}

const checkMemory: ResumptionCheck = (resumes, kernelSlots, instances) => {
  const [memory, slots] = [resumes.memory as Memory, kernelSlots as Slots];
  const squares = gridOf(slots.size).cells.map(({ name }) => name);
  if (!isHistory(memory, slots, squares)) return 'What it remembers of earlier plies does not fit its rules.';
  const stray = Object.keys(memory).find((key) => isDataRule(key) && !instances.some((each) => each.key === key));
  if (stray !== undefined) return `It keeps a state for ${quote(stray)}, which is not among its rules.`;
  const onBoard = new Set(squares);
  for (const { key, parameters, self } of instances) {
    if (!isDataRule(key)) continue;
    const { state } = readRule(parameters as WrittenRule, self).reading;
    const misfit = memoryMisfit(state, memory, slots.seats, (square) => onBoard.has(square));
    if (misfit !== null) return `The state of ${quote(key)} does not fit that rule. ${misfit}`;
  }
  return null;
};

const checkBoard: ResumptionCheck = ({ start }, slots) => {
  const written = startSchema.safeParse(start).data;
  if (!written) return 'It is not a position of Reversi.';
  const parsed = parseRows(written.position.board);
  if (!parsed.ok) return parsed.message;
  const { position } = parsed;
  if (!sameJson(position.toRows(), written.position.board)) return 'Its rows have spaces or small letters.';

  const { board, seats } = laidOut(slots as Slots);
  if (position.rows !== board.rows || position.columns !== board.columns || written.position.tiles !== board.tiles)
    return `Its rules give a board of ${describeSize(board)}.`;
  const outside = outsideMessage(position, board);
  if (outside !== null) return outside;
  // Effects can put anything on any square, and free it for another disc.
  if (hasEffects(slots as Slots)) return null;
  const playable: readonly string[] = [EMPTY, ...seats.map(discOf)];
  const stray = board.squares.find((square) => {
    const [was, is] = [board.get(square), position.get(square)];
    return is !== was && (was === HOLE || !playable.includes(is));
  });
  if (stray) return `Its rules cannot lead to what is on ${stray.name}.`;
  return written.placed > board.cells.length ? 'It counts more moves than there are squares.' : null;
};

export const checkResumption: ResumptionCheck = (...given) => checkBoard(...given) ?? checkMemory(...given);
