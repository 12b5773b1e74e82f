import { mismatchAt, quote, readExampleState } from '@outflank/rules';
import type { Mismatch, Path, RuleExample, Situation, StateAfter } from '@outflank/rules';
import { COLOURS, EMPTY, isDisc } from '../board/cell';
import type { SquareCell } from '../board/layouts';
import { Position } from '../board/position';
import { toSquare } from '../board/square';
import { describeSize } from '../pluralize';
import { offBoardMessage, outsideMessage } from '../set-up';
import { turnOf, type Reversi } from '../shape';
import { contextOf, MET, type RuleContext } from './context';
import { contentOf } from './functions';
import type { Reading } from './reading';
import type { WrittenExample } from './schema';
import { contentAt, CONTENTS } from './values';

type From = NonNullable<WrittenExample['from']>;
type ByContent = Partial<Record<string, unknown>>;

const MOST_NAMED = 4;

const listed = (written: ByContent): { content: string; cells: SquareCell[] }[] =>
  [...CONTENTS].map(([content, cell]) => ({
    content,
    cells: ((written[content] ?? []) as string[]).map((name): SquareCell => [toSquare(name), cell]),
  }));

function boardFrom(from: From, started: Position): Position | Mismatch {
  const given = from.board && Position.fromRows(from.board);
  if (given && (given.rows !== started.rows || given.columns !== started.columns))
    return {
      path: ['from', 'board'],
      message: `The variant's board has ${describeSize(started)}, not ${describeSize(given)}.`,
    };
  const outside = given && outsideMessage(given, started);
  if (outside) return { path: ['from', 'board'], message: outside };
  const clears = COLOURS.some((colour) => from[colour] !== undefined);
  let board =
    (given && Position.fromRows(given.toRows(), started.tiles)) ??
    (clears
      ? started.fill(
          started.squares.filter((square) => isDisc(started.get(square))),
          EMPTY,
        )
      : started);
  for (const { content, cells } of listed(from)) {
    const message = offBoardMessage(
      cells.map(([square]) => square),
      board,
    );
    if (message !== null) return { path: ['from', content], message };
    board = board.setAll(cells);
  }
  return board;
}

/** One mismatch for the whole board, which names the first few squares that differ. */
function boardMismatches(context: RuleContext, rows: readonly string[] | undefined): Mismatch[] {
  if (!rows) return [];
  const [{ board }, wanted, path] = [context.turn, Position.fromRows(rows), ['then', 'board']];
  if (wanted.rows !== board.rows || wanted.columns !== board.columns)
    return [{ path, message: `The variant's board has ${describeSize(board)}, not ${describeSize(wanted)}.` }];
  const differences = board.changedSince(wanted).map((square) => {
    const meant = contentAt(wanted.cells, wanted.indexOf(square));
    return `${square.name} is ${quote(contentOf(context, square))}, not ${quote(meant)}`;
  });
  const more = differences.length > MOST_NAMED ? `, and ${differences.length - MOST_NAMED} more differ` : '';
  return differences.length > 0 ? [{ path, message: `${differences.slice(0, MOST_NAMED).join('; ')}${more}.` }] : [];
}

export function readExample(reading: Reading, written: WrittenExample, path: Path): RuleExample {
  const { reader, state } = reading;
  const { from, then = {}, moves = [], refused = false, seed = 0 } = written;
  reading.checkExpects(path, moves, refused, then);
  const startState = readExampleState(reader, state, from?.state, [...path, 'from', 'state'], COLOURS);
  const endState = readExampleState(reader, state, then.state, [...path, 'then', 'state'], COLOURS);
  const holds = reading.exampleTest(then.holds, path, MET.board);

  const startFrom = (
    given: From,
    { position, memory, turn, slots }: Situation<Reversi>,
  ): ReturnType<NonNullable<RuleExample['from']>> => {
    const board = boardFrom(given, position.board);
    if (!(board instanceof Position)) return board;
    if (given.turn && !slots.seats.includes(given.turn))
      return { path: ['from', 'turn'], message: `${quote(given.turn)} does not play here.` };
    return {
      position: { board, placed: given.placed ?? 0 },
      memory: startState.applyTo(memory),
      turn: given.turn ?? turn,
    };
  };
  const mismatches = (after: StateAfter<Reversi>, mover: string): Mismatch[] => {
    const context = contextOf(turnOf(after, mover));
    const squares = listed(then).flatMap(({ content, cells }) =>
      cells.flatMap(([square]) => mismatchAt([content], square.name, contentOf(context, square), content)),
    );
    const scores =
      then.score && !after.result
        ? [{ path: ['then', 'score'], message: 'The game has not ended.' }]
        : Object.entries(then.score ?? {}).flatMap(([seat, points]) =>
            mismatchAt(['score', seat], `The final score of ${seat}`, after.result?.score?.[seat], points),
          );
    return [
      ...boardMismatches(context, then.board),
      ...squares,
      ...scores,
      ...endState.mismatches(after.memory),
      ...mismatchAt(['holds'], 'The expression', holds?.evaluate(context), holds ? true : undefined),
    ];
  };
  return {
    path,
    name: written.name,
    seed,
    moves,
    refused,
    then,
    from: from ? (started) => startFrom(from, started as Situation<Reversi>) : null,
    mismatches: (after, mover) => mismatches(after as StateAfter<Reversi>, mover),
  };
}
