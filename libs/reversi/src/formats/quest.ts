import {
  documentsOf,
  findDocuments,
  type Entry,
  type Format,
  type GameFile,
  type RecordedResult,
} from '@outflank/records';
import { PASS, quote, z } from '@outflank/rules';
import { entriesOf, parseNumber, parseRatings, type ParsedGame } from './metadata';
import { parseMoveList } from './move-list';
import { parsePlayedOn } from './played-on';
import { byWinner, leaderBy } from './recorded-result';
import { opposite, recordRules, STANDARD_SETTINGS, type Side } from './settings';
import { finalBoard } from './stops-early';

const MARK = /"gtype"\s*:|"moves"\s*:\s*\[\s*\{\s*"[mst]"\s*:/;

/** Games of five minutes, of one minute, and from an XOT opening. */
const GAME_TYPES = ['reversi', 'reversi1', 'reversix'];

const text = z.string().nullish();
const player = z.object({ id: text, name: text, oldR: z.union([z.number(), z.string()]).nullish() });
const gameSchema = z.object({
  gtype: text,
  created: z.union([z.string(), z.number()]).nullish(),
  finished: z.boolean().nullish(),
  finalStatus: text,
  handicap: z.unknown().optional(),
  players: z.tuple([player, player]).nullish(),
  position: z.object({
    size: z.number().nullish(),
    handicap: z.unknown().optional(),
    startPos: text,
    /** Each has a move, the status that ended the game, or both. */
    moves: z.array(z.object({ m: text, s: text })),
  }),
});
type QuestGame = z.infer<typeof gameSchema>;

/** What is looked at before a document is taken for a game. */
const outlineSchema = z.object({
  gtype: text,
  error: text,
  position: z.unknown().optional(),
  games: z.array(z.unknown()).optional(),
});

const REASONS = new Map<string, RecordedResult['reason']>([
  ['RESIGN', 'resigned'],
  ['TIMEUP', 'timeout'],
  ['TIMEOUT', 'timeout'],
]);

/** Null if that side has no move: its pass is not recorded, so a status may be said of either side. */
function sideToMove(moves: readonly string[]): Side | null {
  let [board, side] = [STANDARD_SETTINGS.start, STANDARD_SETTINGS.first];
  for (const move of moves) {
    if (move !== PASS && board.moves(side).length === 0) side = opposite(side);
    [board, side] = [(move !== PASS && board.play(move, side)) || board, opposite(side)];
  }
  return board.moves(side).length > 0 ? side : null;
}

/** `WIN` and `LOSE` are said of the side to move. `SCORE` is Black's lead on a finished board. */
function endingOf(
  game: QuestGame,
  moves: readonly string[],
): { result: RecordedResult | null; warnings: string[] } | string {
  const last = game.position.moves.findLast(({ s }) => s);
  const status = last?.s ?? game.finalStatus ?? '';
  const [verdict = '', how = ''] = status.toUpperCase().split(':');
  if (verdict === 'DRAW') return { result: byWinner(status, null, 'recorded'), warnings: [] };
  if (finalBoard(STANDARD_SETTINGS, moves)) {
    if (status === '') return { result: null, warnings: [] };
    const lead = verdict === 'SCORE' ? parseNumber(how) : null;
    if (lead !== null) return { result: byWinner(status, leaderBy(lead), 'recorded'), warnings: [] };
    return `The game is played out, so its status ${quote(status)} may be said of either side. To take the board's winner, remove the status.`;
  }
  // Beside a move, a status may be said of either side.
  const side = (verdict === 'WIN' || verdict === 'LOSE') && !last?.m ? sideToMove(moves) : null;
  if (side)
    return {
      result: byWinner(status, verdict === 'WIN' ? side : opposite(side), REASONS.get(how) ?? 'recorded'),
      warnings: [],
    };
  const cause = status
    ? `its status ${quote(status)} does not say who won`
    : game.finished === false
      ? 'was still being played'
      : 'has no status';
  return { result: null, warnings: [`The game stops early, and ${cause}. It is read with no result.`] };
}

function movesOf({ startPos, moves }: QuestGame['position']): string[] | string {
  const given = parseMoveList(startPos ?? '');
  if (typeof given === 'string' || given.closing !== '' || given.moves.includes(PASS))
    return `The game starts from ${quote(startPos)}, which is no list of moves. GGF and SGF can hold a start.`;
  const played = moves.flatMap(({ m }) => (m ? [m === '-' ? PASS : m.toLowerCase()] : []));
  const odd = played.find((move) => !/^(?:[a-h][1-8]|pass)$/.test(move));
  return odd
    ? `The game has ${quote(odd)} where a move of 8 by 8 Othello is due, such as f5.`
    : [...given.moves, ...played];
}

function parse(value: unknown): ParsedGame {
  const { gtype: written, error, position } = outlineSchema.safeParse(value).data ?? {};
  const gtype = written?.trim().toLowerCase();
  if (error) return `This is no game, but the site's answer ${quote(error)}.`;
  if (gtype && !GAME_TYPES.includes(gtype))
    return `The game is of the type ${quote(gtype)}. Only 8 by 8 Othello is read: ${GAME_TYPES.join(', ')}.`;
  if (!position)
    return "This has no `position`, as in a player's list of games. Save each game's own JSON, which has its moves.";
  const { data: game, error: problem } = gameSchema.safeParse(value);
  if (!game) return `${quote(problem.issues[0]?.path.join('.'))} is not as Othello Quest writes it.`;
  if ((game.position.size ?? 8) !== 8)
    return `The board's size is ${String(game.position.size)}. Only 8 by 8 Othello is read.`;
  if (game.handicap || game.position.handicap)
    return 'The game has a handicap, which is not read. GGF and SGF can hold one.';

  const moves = movesOf(game.position);
  if (typeof moves === 'string') return moves;
  const ending = endingOf(game, moves);
  if (typeof ending === 'string') return ending;
  const [black, white] = game.players ?? [];
  const { playedOn, warnings } = parsePlayedOn(String(game.created ?? '').replace(/^(\d{10})\d{3}$/, '$1'));
  const nameOf = (each: typeof black): string => [each?.name, each?.id].find(Boolean) ?? '';
  const record = {
    ...recordRules(),
    moves,
    players: { black: nameOf(black), white: nameOf(white) },
    ratings: parseRatings({ black: black?.oldR?.toString(), white: white?.oldR?.toString() }),
    site: 'questgames.net',
    tournament: null,
    playedOn,
    result: ending.result,
    ...((gtype === 'reversix' || game.position.startPos?.match(/[a-h][1-8]/gi)?.length === 8) && {
      opening: 'xot' as const,
    }),
  };
  return { record, warnings: [...warnings, ...ending.warnings] };
}

function gamesIn(document: string): ParsedGame[] {
  let value: unknown;
  try {
    value = JSON.parse(document);
  } catch {
    return ['The game is not valid JSON.'];
  }
  const games = outlineSchema.safeParse(value).data?.games ?? [];
  return (games.length > 0 ? games : [value]).map(parse);
}

function* read(file: GameFile): Iterable<Entry> {
  let game = 0;
  for (const document of documentsOf(file))
    for (const parsed of 'fault' in document ? [document.fault] : gamesIn(document.text))
      yield* entriesOf(parsed, quest.id, { game: ++game, line: document.line });
}

/** A game as Othello Quest's server gives it. */
export const quest: Format = { id: 'quest', find: (sample) => findDocuments(sample, MARK), read };
