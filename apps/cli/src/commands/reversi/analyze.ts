import { askBot, botsFor, strongestBot, type ChosenMove } from '@outflank/bots';
import { reversi, type LastPosition, type Position } from '@outflank/reversi';
import { Catalogue, Match, Refused, resolveVariant } from '@outflank/rules';
import { type Command, Option } from 'commander';
import { UsageError } from '../../failure';
import { definePosition, withPositionFiles, type Side } from './position-argument';
import { describeLast, positionsIn, sideOf, withPlace, type Found } from './position-files';
import { pluralize, printJson, printTable, warn } from '../../terminal';
import { wholeNumber } from '../../whole-number';

interface AnalyzeFlags {
  readonly toMove?: Side;
  readonly position?: number;
  readonly bot: string;
  readonly seed: number;
  readonly json?: true;
}

export function define(command: Command): void {
  const bots = botsFor(reversi).map(({ id }) => id);
  definePosition(command)
    .option('--position <n>', 'which one, in a file of several (default: the first)', wholeNumber(1))
    .addOption(new Option('--bot <bot>', 'who chooses the move').choices(bots).default(strongestBot(reversi).id))
    .option('--seed <n>', 'for a bot that draws on chance', wholeNumber(0, 2 ** 32 - 1), 0)
    .option('--json', 'print the result as JSON')
    .action((words: string[], flags: AnalyzeFlags) =>
      withPositionFiles(words, (files, name) => {
        analyze(choose(positionsIn(files), name || 'The argument', flags.position), flags);
      }),
    );
}

function choose(all: Iterable<Found>, name: string, number: number | undefined): Found & LastPosition {
  let [count, chosen]: [number, Found?] = [0];
  for (const found of all) {
    if (found.kind !== 'warning') count++;
    if (count > (number ?? 1)) break;
    if (found.kind !== 'warning') chosen = found;
    else if (count === (number ?? 1)) warn(`warning: ${withPlace(found, found.message)}`);
  }
  if (!chosen) throw new UsageError(`${name} holds no position. --help lists the forms.`);
  if (count < (number ?? 1)) throw new UsageError(`${name} holds only ${pluralize(count, 'position')}.`);
  if (chosen.kind !== 'position') throw new UsageError(withPlace(chosen, chosen.message));
  if (number === undefined && count > 1)
    warn(`${name} holds several positions, and this is the first. Choose another with --position N.`);
  return chosen;
}

function analyze(found: Found & LastPosition, { toMove, bot, seed, json }: AnalyzeFlags): void {
  const turn = sideOf(found, toMove);
  if (typeof turn === 'string') throw new UsageError(withPlace(found, turn));
  if (found.movesPlayed > 0) warn(withPlace(found, describeLast(found, turn.side)));
  const position = found.board;
  const match = matchFrom(position, turn.side);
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
