import type { RecordedResult } from '@outflank/records';
import { quote } from '@outflank/rules';
import { DISCS } from '../../board/cell';
import { plainForm } from '../move-list';
import { parseNumber } from '../metadata';
import { byWinner, leaderBy, squaresIn } from '../recorded-result';
import { opposite, type GameSettings, type Side } from '../settings';
import { finalBoard, stopsEarly } from '../stops-early';
import type { Columns } from './columns';
import { keyOf, saysBlackFirst, SIDE_WORDS, type Role } from './headers';
import { isNoResult, parseResult, reasonIn } from '../written-result';

export interface RowGame {
  readonly cells: readonly string[];
  readonly settings: GameSettings;
  readonly moves: readonly string[];
  /** A result in the cell of the moves. */
  readonly closing: string;
}

const SIDES = ['black', 'white'] as const;
const WINS = '(?:wins?|won|gagnen?t?|gewinnt|siegt|vince|ganan?|wint|番?の?勝ち?|番)?';
const WON = {
  black: new RegExp(`^(?:${SIDE_WORDS.black})${WINS}$`),
  white: new RegExp(`^(?:${SIDE_WORDS.white})${WINS}$`),
};
const DRAW =
  /^(?:drawn?|tied?|(?:match|partie)?nul(?:le)?|egalite|remise?|unentschieden|patta|pareggio|pari|empate|tablas|gelijk(?:spel)?|引き?分け?)$/;
const PAIR = /^([\d.,/⁄]+)( ?[-:] ?)([\d.,/⁄]+)$/;
const CODES = new Map<number | null, Side | null>([
  [1, 'black'],
  [-1, 'white'],
  [0, null],
]);

/** Undefined for a game that stops early. */
function winnerOnBoard({ settings, moves }: RowGame): Side | null | undefined {
  const board = finalBoard(settings, moves);
  return board ? leaderBy(settings.anti ? -board.squareScore : board.squareScore) : undefined;
}

/** Why a result cannot decide a game that stops early. Null if it can, or if the board decides. */
function doubtAbout({ score }: RecordedResult, { settings, moves }: RowGame, isSure: boolean): string | null {
  const isCount = score && Object.values(score).reduce((sum, count) => sum + count) < squaresIn(settings.start);
  if ((isSure && !isCount) || !stopsEarly(settings, moves)) return null;
  return isSure
    ? 'this may be the count so far. Add a column Winner'
    : 'the table does not show which side is meant. Write black or white under Winner';
}

interface PlayedOut extends RowGame {
  readonly winner: Side | null | undefined;
}

/** How to read a pair such as `1-0`, and whether that is sure enough for a game whose board cannot confirm it. */
function orderOfPairs(columns: Columns, played: readonly PlayedOut[]): { isWhiteFirst: boolean; isSure: boolean } {
  const roles = ['result', 'score'] as const;
  const mayHaveWhiteFirst =
    columns.has('white') &&
    columns.indexOf('white') < columns.indexOf('black') &&
    !roles.some((role) => saysBlackFirst(columns.headerOf(role)));
  const fitBlackFirst = played.flatMap(({ cells, settings, winner }) => {
    const pair = roles.map((role) => columns.cell(cells, role)).find((text) => PAIR.test(plainForm(text)));
    const named = parseResult(pair ?? '', settings)?.winner;
    return named && winner ? [named === winner] : [];
  });
  const isWhiteFirst = mayHaveWhiteFirst && 2 * fitBlackFirst.filter(Boolean).length < fitBlackFirst.length;
  const against = fitBlackFirst.filter((fits) => fits === isWhiteFirst).length;
  // Under Black and White, one contradiction is a slip. Many may mean that the winner's score comes first.
  return { isWhiteFirst, isSure: 4 * against < fitBlackFirst.length || (!mayHaveWhiteFirst && against <= 1) };
}

/** Reads a table's results. What its numbers mean is checked against the boards of the first games. */
export class TableResults {
  readonly warnings: string[] = [];
  private readonly doubtedCodes = new Set<number>();
  /** Those that may mean something else here, with no finished game to tell. */
  private readonly unprovenCodes = new Set<number | null>();
  private readonly pairs: ReturnType<typeof orderOfPairs>;
  /** Columns in which a lone 0 is a draw, and those in which B and W are colours, and not Blanc or a win. */
  private readonly zeroIsDraw: readonly Role[];
  private readonly hasInitials: readonly Role[];
  /** Whether the scores are 1, ½ and 0, not discs. */
  private readonly hasPoints: boolean;

  constructor(
    private readonly columns: Columns,
    sample: readonly RowGame[],
  ) {
    const numbers = (role: Role) => columns.valuesOf(role).map((value) => parseNumber(plainForm(value)));
    this.zeroIsDraw = numbers('result').includes(-1) ? ['winner', 'result'] : ['winner'];
    const hasValue = (role: Role, pattern: RegExp): boolean =>
      columns.valuesOf(role).some((each) => pattern.test(each));
    this.hasInitials = (['winner', 'result'] as const).filter(
      (role) =>
        /winner|result$/.test(keyOf(columns.headerOf(role))) &&
        !hasValue(role, /^[ln]$/i) &&
        (role === 'winner' || hasValue(role, /^b$/i) || !hasValue(role, /^w$/i)),
    );
    const scores = [...numbers('blackScore'), ...numbers('whiteScore')];
    this.hasPoints = scores.every((score) => (score ?? 0) <= 1);

    const played = sample
      .map((game) => ({ ...game, winner: winnerOnBoard(game) }))
      .filter(({ winner }) => winner !== undefined);
    for (const [code, side] of CODES) {
      const coded = played.filter(({ cells }) =>
        (['winner', 'result'] as const).some((role) => this.codeIn(cells, role) === code),
      );
      if (code !== null && 2 * coded.filter(({ winner }) => winner !== side).length > coded.length)
        this.doubtedCodes.add(code);
      if (coded.length === 0) this.unprovenCodes.add(code);
    }
    // With only 0 and 1, the 0 is as likely to be a side as a draw.
    const winners = numbers('winner');
    const isBinary = winners.includes(0) && winners.includes(1) && !winners.includes(-1);
    if (this.doubtedCodes.size === 0 && !isBinary) this.unprovenCodes.clear();

    this.pairs = orderOfPairs(columns, played);
    if (this.pairs.isWhiteFirst)
      this.warnings.push('Results are read with White first, as the columns of names and the finished games have it.');
    if (columns.lacksColours && (['winner', 'result', 'score'] as const).some((role) => columns.has(role)))
      this.warnings.push('Results that name no colour are left out, since the table does not say who had which.');
  }

  /** A string says why the row cannot be read. */
  read(game: RowGame): { result: RecordedResult | null; warnings: string[] } | string {
    const { cells, settings, closing } = game;
    const warnings: string[] = [];
    const results: RecordedResult[] = [];
    const doubts: string[] = [];
    const add = (text: string, result: RecordedResult | null, isSure = true): void => {
      const doubt = result && doubtAbout(result, game, isSure);
      if (doubt) doubts.push(`The result ${quote(text)} is left out, since the game stops early and ${doubt}.`);
      else if (result) results.push(result);
      else if (!isNoResult(text)) warnings.push(`The result ${quote(text)} cannot be read, and is left out.`);
    };
    for (const role of ['winner', 'result', 'score'] as const) {
      const [text, code] = [this.columns.cell(cells, role), this.codeIn(cells, role)];
      if (code !== null && this.doubtedCodes.has(code))
        return `The winner ${quote(text)} should mean ${CODES.get(code) ?? 'a draw'}, but this table's finished games say otherwise. Write black, white or draw, or add a column Variant if they are anti games.`;
      const result =
        code === null
          ? (this.inWords(game, role) ?? this.inNumbers(game, role))
          : byWinner(text, CODES.get(code) ?? null, 'recorded');
      // Outflank's exports have `win` beside the winner.
      const isExpected = this.columns.lacksColours || (text === 'win' && results.length > 0);
      const isUnsurePair = !this.pairs.isSure && PAIR.test(plainForm(text)) && result?.winner !== null;
      if (result || !isExpected) add(text, result, !isUnsurePair && !this.unprovenCodes.has(code));
    }
    const scores = this.scoresIn(game);
    add(scores, parseResult(scores, settings));
    add(closing, parseResult(closing, settings));

    const [first] = results;
    if (!first) return { result: null, warnings: [...warnings, ...doubts] };
    const rival = results.find(({ winner }) => winner !== first.winner);
    if (rival) {
      const both = `The row says both ${quote(first.text)} and ${quote(rival.text)}.`;
      // A count of discs may have the winner's first, and gives way.
      if (!rival.score || !PAIR.test(plainForm(rival.text))) return `${both} Remove the wrong one.`;
      warnings.push(`${both} The first is kept.`);
    }
    const agreeing = results.filter(({ winner }) => winner === first.winner);
    const reasons = [reasonIn(this.columns.cell(cells, 'reason')), ...agreeing.map(({ reason }) => reason)];
    const reason = reasons.find((each) => each !== 'recorded') ?? 'recorded';
    return { result: { ...(agreeing.find(({ score }) => score) ?? first), reason }, warnings };
  }

  /** 1, -1 or 0, where the column gives a winner that way. */
  private codeIn(cells: readonly string[], role: Role): number | null {
    const code = parseNumber(plainForm(this.columns.cell(cells, role)));
    if (!CODES.has(code) || role === 'score' || this.columns.lacksColours) return null;
    return code !== 0 || this.zeroIsDraw.includes(role) ? code : null;
  }

  private inWords({ cells }: RowGame, role: Role): RecordedResult | null {
    const text = this.columns.cell(cells, role);
    const key = keyOf(text);
    if (key === '' || /^\d+$/.test(key)) return null;
    const initial = this.hasInitials.includes(role) && text.length === 1 ? key : null;
    const [winner, rival] = SIDES.filter(
      (side) => WON[side].test(key) || initial === side.charAt(0) || keyOf(this.columns.cell(cells, side)) === key,
    );
    if (winner) return rival ? null : byWinner(text, winner, 'recorded');
    return DRAW.test(key) || initial === 'd' || /^(?:½|1\/2)$/.test(text) ? byWinner(text, null, 'recorded') : null;
  }

  private inNumbers({ cells, settings }: RowGame, role: Role): RecordedResult | null {
    const text = this.columns.cell(cells, role);
    const plain = plainForm(text);
    if (parseNumber(plain) !== null || (this.columns.lacksColours && PAIR.test(plain))) return null;
    return parseResult(this.pairs.isWhiteFirst && PAIR.test(plain) ? plain.replace(PAIR, '$3$2$1') : text, settings);
  }

  /** The columns of each side's score, as a pair. One score alone leaves the other side the rest, as in WTHOR. */
  private scoresIn({ cells, settings, moves }: RowGame): string {
    const written = { black: this.columns.cell(cells, 'blackScore'), white: this.columns.cell(cells, 'whiteScore') };
    const side = SIDES.find((each) => !this.columns.has(`${opposite(each)}Score`) && written[each] !== '');
    const score = side ? parseNumber(written[side]) : null;
    if (!side || score === null) return `${written.black}-${written.white}`.replace(/\.0\b/g, '');
    // A score that leaves out the empty squares is known by the board.
    const isPoints = this.hasPoints && score <= 1;
    const board = isPoints ? null : finalBoard(settings, moves);
    const total = isPoints ? 1 : squaresIn(settings.start);
    const other = board?.count(DISCS[side]) === score ? board.count(DISCS[opposite(side)]) : total - score;
    return side === 'black' ? `${score}-${other}` : `${other}-${score}`;
  }
}
