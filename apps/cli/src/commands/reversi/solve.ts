import { describeSize, EMPTY, fitsBitboards, solve, type LastPosition, type Solution } from '@outflank/reversi';
import type { Command } from 'commander';
import { EXIT, UsageError } from '../../failure';
import { definePosition, withPositionFiles, type Side } from './position-argument';
import { describeLast, positionsIn, sideOf, withPlace, type Found } from './position-files';
import { print, printJson, warn } from '../../terminal';

/** Each empty square makes the search two to three times as long, so a position with more would never finish. */
const MAX_EMPTIES = 36;
/** With this many empty squares or more, a position can take minutes. */
const SLOW_EMPTIES = 24;

interface SolveFlags {
  readonly toMove?: Side;
  readonly json?: true;
}

type Solvable = Found & LastPosition & { readonly toMove: Side };

export function define(command: Command): void {
  definePosition(command)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', `Every position is solved. Each must be 8 by 8, with at most ${MAX_EMPTIES} empty squares.`)
    .action((words: string[], flags: SolveFlags) =>
      withPositionFiles(words, (files, name) => solveAll([...positionsIn(files)], name, flags)),
    );
}

function solveAll(all: readonly Found[], name: string, { toMove, json }: SolveFlags): void {
  if (all.every(({ kind }) => kind === 'warning'))
    throw new UsageError(`${name || 'The argument'} holds no position. --help lists the forms.`);
  const solvable: Solvable[] = [];
  const rejected: { line: number; message: string }[] = [];
  for (const found of all) {
    const checked = found.kind === 'position' ? check(found, toMove) : found.message;
    if (typeof checked !== 'string') solvable.push(checked);
    else warn(`${found.kind === 'warning' ? 'warning' : 'error'}: ${withPlace(found, checked)}`);
    if (typeof checked === 'string' && found.kind !== 'warning') rejected.push({ line: found.line, message: checked });
  }
  if (rejected.length > 0) process.exitCode = EXIT.failed;

  if (!json && solvable.length > 0) printRow('LINE', 'EMPTIES', 'MOVE', 'SCORE', 'NODES');
  const positions = solvable.map((position) => {
    const { line } = position;
    const empties = position.board.count(EMPTY);
    if (position.movesPlayed > 0) warn(withPlace(position, describeLast(position, position.toMove)));
    if (empties >= SLOW_EMPTIES && !isOver(position))
      warn(`Line ${line} has ${empties} empty squares, and may take long.`);
    const solution = solve(position);
    const { move, score, nodes } = solution;
    if (contradicts(position, solution))
      warn(`warning: ${withPlace(position, `The file's own scores disagree with the solution, ${signed(score)}.`)}`);
    if (!json) printRow(line, empties, move ?? 'none', signed(score), nodes);
    return { line, empties, ...solution };
  });
  if (json) printJson({ positions, rejected });
}

/** A string says why the position cannot be solved. */
function check(position: Found & LastPosition, given: Side | undefined): Solvable | string {
  const { board } = position;
  if (!fitsBitboards(board)) {
    const what = board.rows === 8 && board.columns === 8 ? 'holes or more than two colours' : describeSize(board);
    return `The board has ${what}. Only a plain 8 by 8 board can be solved; \`outflank analyze\` takes any.`;
  }
  const chosen = sideOf(position, given);
  if (typeof chosen === 'string') return chosen;
  const empties = board.count(EMPTY);
  if (empties <= MAX_EMPTIES || isOver(position)) return { ...position, toMove: chosen.side };
  return `The position has ${empties} empty squares, and at most ${MAX_EMPTIES} can be solved.`;
}

/** A game can end with most of the board empty, and then there is nothing to search. */
const isOver = ({ board }: LastPosition): boolean => board.moves('black').length + board.moves('white').length === 0;

/** A file need not list every move, so only a better score, or another one for the same move, is a contradiction. */
const contradicts = ({ scores }: LastPosition, { move, score }: Solution): boolean =>
  scores.some((listed) => listed.score > score || (listed.move === move && listed.score !== score));

const signed = (score: number): string => (score < 0 ? String(score) : `+${score}`);

/** The widths are fixed, so that each row can be printed as soon as it is solved. */
function printRow(...cells: readonly (string | number)[]): void {
  print(
    cells
      .map((cell) => String(cell).padEnd(9))
      .join('')
      .trimEnd(),
  );
}
