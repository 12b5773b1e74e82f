import { askBot, botsFor, strongestBot, type ChosenMove } from '@outflank/bots';
import { parsePosition, reversi, type Position } from '@outflank/reversi';
import { Catalogue, Match, Refused, resolveVariant } from '@outflank/rules';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { codeOf, UsageError } from '../failure';
import { printJson, printTable } from '../terminal';
import { readTextFile } from '../text-file';
import { wholeNumber } from '../whole-number';

interface AnalyzeFlags {
  readonly toMove: string;
  readonly bot: string;
  readonly seed: number;
  readonly json?: true;
}

/** By name, by its letter in a position, or by its symbol in `outflank play`. */
const SEATS = { black: ['black', 'b', 'x', '#'], white: ['white', 'w', 'o', '@'] };

export function define(command: Command): void {
  const bots = botsFor(reversi).map(({ id }) => id);
  command
    .argument('<position>', 'position text such as "[..../.OX./.XO./....]", or a file that holds it')
    .requiredOption('--to-move <seat>', 'black or white', parseSeat)
    .addOption(new Option('--bot <bot>', 'who chooses the move').choices(bots).default(strongestBot(reversi).id))
    .option('--seed <n>', 'for a bot that draws on chance', wholeNumber(0, 2 ** 32 - 1), 0)
    .option('--json', 'print the result as JSON')
    .action(analyze);
}

function parseSeat(text: string): string {
  const [seat] = Object.entries(SEATS).find(([, names]) => names.includes(text.trim().toLowerCase())) ?? [];
  if (seat === undefined) throw new InvalidArgumentError('It must be black or white.');
  return seat;
}

function analyze(given: string, { toMove, bot, seed, json }: AnalyzeFlags): void {
  const position = readPosition(given);
  const match = matchFrom(position, toMove);
  const chosen = match.game.turn === null ? null : askBot(match, { bot, seed });
  const legalMoves = match.view.legalMoves ?? [];
  const { squareScore, edgeScore, cornerScore } = position;
  if (json) {
    const { move: bestMove = null, evaluation = null, unit = null, exact = false, bot: usedBot = null } = chosen ?? {};
    printJson({ legalMoves, squareScore, edgeScore, cornerScore, bestMove, evaluation, unit, exact, bot: usedBot });
    return;
  }
  printTable([
    ['Legal moves', legalMoves.join(' ') || 'none'],
    ['Square score', String(squareScore)],
    ['Edge score', String(edgeScore)],
    ['Corner score', String(cornerScore)],
    ['Best move', chosen ? describe(chosen) : 'none: the game is over'],
  ]);
}

function readPosition(given: string): Position {
  const source = textOrFile(given);
  if (source?.trim() === '') throw new UsageError(`${given} holds no position.`);
  const parsed = parsePosition(source ?? given);
  if (!parsed.ok) throw new UsageError(source === null ? parsed.message : `${given}: ${parsed.message}`);
  return parsed.position;
}

/** The text of the file of that name, or null where the argument is itself a position, or an attempt at one. */
function textOrFile(given: string): string | null {
  try {
    return readTextFile(given);
  } catch (error) {
    const noFile = error instanceof Error && ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error.cause) ?? '');
    if (/^\s*\[/.test(given) || (noFile && /^[XORG._/\]\s]*$/i.test(given))) return null;
    throw error;
  }
}

function matchFrom(position: Position, seat: string): Match {
  const catalogue = new Catalogue([reversi]);
  const rules = { 'start-position': { board: position.toRows() }, 'starting-player': { seat } };
  const variant = resolveVariant(catalogue, { gameType: reversi.id, rules }, new Map());
  if (variant.ok) return Match.start(catalogue, variant.value);
  throw new Refused({ code: 'invalid-request', detail: variant.problems.map(({ message }) => message).join(' ') });
}

function describe({ move, evaluation, unit, exact, bot }: ChosenMove): string {
  if (evaluation === null) return `${move} (${bot.id})`;
  const signed = evaluation > 0 ? `+${evaluation}` : String(evaluation);
  const worth = unit === 'win-chance' ? `${Math.round(100 * evaluation)}% to win` : `${signed} ${unit ?? ''}`;
  return `${move} (${bot.id}: ${worth}${exact ? ', exact' : ''})`;
}
