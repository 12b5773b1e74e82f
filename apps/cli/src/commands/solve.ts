import { EMPTY, parseObf, solve, type ObfFault, type ObfPosition, type Solution } from '@outflank/reversi';
import type { Command } from 'commander';
import { EXIT, UsageError } from '../failure';
import { print, printJson, warn } from '../terminal';
import { readTextFile } from '../text-file';

/** Each empty square makes the search two to three times as long, so a position with more would never finish. */
const MAX_EMPTIES = 36;
/** With this many empty squares or more, a position can take minutes. */
const SLOW_EMPTIES = 24;

export function define(command: Command): void {
  command
    .argument('<file>', `an OBF file: a position a line, each with at most ${MAX_EMPTIES} empty squares`)
    .option('--json', 'print the result as JSON')
    .action(solveFile);
}

function solveFile(file: string, { json }: { json?: true }): void {
  const { positions: read, faults } = parseObf(readTextFile(file));
  if (read.length + faults.length === 0) throw new UsageError(`${file} holds no position.`);
  const rejected = [...faults, ...read.flatMap(tooManyEmpties)].sort((a, b) => a.line - b.line);
  for (const { line, message } of rejected) warn(`error: ${file}, line ${line}: ${message}`);
  if (rejected.length > 0) process.exitCode = EXIT.failed;

  const solvable = read.filter((position) => tooManyEmpties(position).length === 0);
  if (!json && solvable.length > 0) printRow('LINE', 'EMPTIES', 'MOVE', 'SCORE', 'NODES');
  const positions = solvable.map((position) => {
    const { line } = position;
    const empties = position.board.count(EMPTY);
    if (empties >= SLOW_EMPTIES) warn(`Line ${line} has ${empties} empty squares, and may take long.`);
    const solution = solve(position);
    const { move, score, nodes } = solution;
    if (contradicts(position, solution))
      warn(`warning: ${file}, line ${line}: The file's own scores disagree with the solution, ${signed(score)}.`);
    if (!json) printRow(line, empties, move ?? 'none', signed(score), nodes);
    return { line, empties, ...solution };
  });
  if (json) printJson({ positions, rejected });
}

function tooManyEmpties({ line, board }: ObfPosition): ObfFault[] {
  const empties = board.count(EMPTY);
  const message = `The position has ${empties} empty squares, and at most ${MAX_EMPTIES} can be solved.`;
  return empties > MAX_EMPTIES ? [{ line, message }] : [];
}

/** A file need not list every move, so only a better score, or another one for the same move, is a contradiction. */
const contradicts = ({ scores }: ObfPosition, { move, score }: Solution): boolean =>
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
