import { attributeErrors, capitalised, keysIn, PARTNER_OUT, quote, seatsAfter, teamOf } from '@outflank/rules';
import type { Result, Seat, Situation } from '@outflank/rules';
import { seatIn } from './answers';
import type { CheckedGame } from './checked-game';
import { hasMove, seenBy } from './moves';
import { isOneSide, resultByScore, suddenResult } from './scoring';
import { ENDING_RESULTS, type AfterMove, type BoardGame, type Ending, type Stuck } from './shape';
import { canProlong } from './slots';

type Now = Situation<BoardGame>;
type Found = Ending & { readonly seat: Seat; readonly module: string };

export interface Loss {
  readonly seat: Seat;
  readonly reason?: string;
  readonly module?: string;
  readonly message?: string;
}

const LEAST_PLY_LIMIT = 1000;
const PLIES_PER_CELL = 6;

const endedBy = ({ module, part }: Found): Partial<Result> => ({ module, ...(part !== undefined && { part }) });

function endingsFound(after: AfterMove): Found[] {
  const found = after.slots.endings.flatMap((endingsOf, index) => {
    const module = keysIn(after.slots, 'endings')[index] ?? '';
    const checked = ({ seat = after.mover, ...ending }: Ending): Found => {
      if (!ENDING_RESULTS.includes(ending.result))
        throw new RangeError(`An ending's \`result\` is ${ENDING_RESULTS.join(', ')}, not ${quote(ending.result)}.`);
      return { ...ending, seat: seatIn(seat, 'seat', after.position.seats), module };
    };
    return attributeErrors(module, () => endingsOf(after).map(checked))();
  });
  return found.filter(({ seat }) => after.seats.includes(seat));
}

/** Works out who is out, whether the game is over, and who is next. Each step does nothing once there is a result. */
export class Judge {
  readonly losses: Loss[] = [];
  result: Result | null = null;
  /** The sentence about the result, from the game or from the rule that ended it. */
  why: string | undefined;

  constructor(
    private readonly game: CheckedGame,
    /** With the seats that are left, and the one whose turn it would be. */
    public now: Now,
  ) {}

  /** A win comes first, the mover's before another's. Then come losses, a draw, and an end by score. */
  askRules(after: AfterMove): void {
    if (after.slots.endings.length === 0) return;
    const found = endingsFound(after);
    const all = (kind: Ending['result']): Found[] => found.filter(({ result }) => result === kind);
    const win = all('win').find(({ seat }) => seat === after.mover) ?? all('win')[0];
    const [[loss], [draw], [scored]] = [all('lose'), all('draw'), all('score')];
    if (win) this.end(this.winOf(win.seat), endedBy(win));
    else if (loss) this.putOut(all('lose'), endedBy(loss));
    if (draw) this.end(suddenResult(this.game, this.now, 'draw-condition', []), endedBy(draw));
    if (scored) this.end(resultByScore(this.game, this.now, 'end-condition'), endedBy(scored));
    const { result } = this;
    const decisive =
      result &&
      [win, loss, draw, scored].find((each) => each && each.module === result.module && each.part === result.part);
    this.why = decisive?.message;
  }

  askGame(after: AfterMove): void {
    const verdict = this.result ? null : this.game.result(this.losses.length > 0 ? { ...after, ...this.now } : after);
    if (!verdict) return;
    const lost = this.losses.length;
    if ('loser' in verdict) this.putOut([verdict.loser].flat().map((seat) => ({ seat })));
    else if ('winner' in verdict) this.end(this.winOf(verdict.winner));
    else if ('draw' in verdict) this.end(suddenResult(this.game, this.now, 'draw-condition', []));
    else this.end(resultByScore(this.game, this.now, 'end-condition', verdict.score));
    if (this.result || this.losses.length > lost) this.why = verdict.why;
  }

  /** Ends a game that its modules could keep going for ever. */
  limitPlies(): void {
    const { ply, slots, position } = this.now;
    if (ply >= Math.max(LEAST_PLY_LIMIT, PLIES_PER_CELL * position.grid.cells.length) && canProlong(slots))
      this.end(resultByScore(this.game, this.now, 'ply-limit'));
  }

  /** Deals with a seat that is due and has no move. */
  handOver(stuck: Stuck): void {
    while (!this.result && stuck !== 'wait' && !hasMove(this.game, this.now)) {
      const { now, game } = this;
      if (stuck === 'lose') {
        this.loseStuck(now.turn);
        continue;
      }
      const others = stuck === 'end' ? [] : seatsAfter(now.seats, now.turn).slice(0, -1);
      const able = others.find((seat) => hasMove(game, seenBy(now, seat)));
      if (able === undefined) this.end(resultByScore(game, now, 'no-moves'));
      else if (stuck === 'skip') this.now = seenBy(now, able);
      if (stuck === 'end') this.why = `${capitalised(now.turn)} has no move.`;
      return;
    }
  }

  loseStuck(seat: Seat): void {
    if (this.result) return;
    this.putOut([{ seat }]);
    this.why = `${capitalised(seat)} has no move.`;
  }

  private winOf(winner: Seat): Result {
    const { seats, slots } = this.now;
    const winners = seats.filter((seat) => teamOf(slots.teams, winner).includes(seat));
    return suddenResult(this.game, this.now, 'win-condition', winners);
  }

  private end(result: Result, by?: Partial<Result>): void {
    this.result ??= { ...result, ...by };
  }

  /** A seat takes its partners with it. If all would go, none does, and the game is drawn. */
  private putOut(losses: readonly Loss[], by?: Partial<Result>): void {
    const { now } = this;
    const out = now.seats.flatMap((seat) => {
      const isOut = losses.some((each) => teamOf(now.slots.teams, each.seat).includes(seat));
      return isOut ? [losses.find((each) => each.seat === seat) ?? { seat, reason: PARTNER_OUT }] : [];
    });
    const seats = now.seats.filter((seat) => !out.some((loss) => loss.seat === seat));
    const turn = [now.turn, ...seatsAfter(now.seats, now.turn)].find((seat) => seats.includes(seat));
    if (turn !== undefined) {
      this.losses.push(...out);
      this.now = seenBy({ ...now, seats }, turn);
    }
    if (isOneSide(now, seats)) this.end(suddenResult(this.game, this.now, 'loss-condition', seats), by);
  }
}
