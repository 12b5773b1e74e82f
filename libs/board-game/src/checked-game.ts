import { Grid } from '@outflank/coordinates';
import { ContractViolation, messageOf, parseInput, quote, shownValuesSchema } from '@outflank/rules';
import type { Attempt, Chance, Seat, ShownValue, Situation } from '@outflank/rules';
import { booleanIn, cellIn, CHANGE_KEYS, changeIn, described, fieldsOf } from './answers';
import { moveFault, numberIn, seatIn, tintsIn, verdictIn } from './answers';
import { cellsIn, isAction } from './move-text';
import { HOLE, Position, type Change } from './position';
import type { AfterMove, BoardGame } from './shape';
import type { BoardGameSpec, MoveOutcome, Verdict } from './spec';
import { thrownAt } from './thrown-at';

const START_KEYS = ['grid', 'tints', ...CHANGE_KEYS];
const OUTCOME_KEYS = [...CHANGE_KEYS, 'continues', 'next'];
const MAX_KNOWN_MOVES = 100_000;
const READ_ONLY = /read.only|not extensible|Cannot delete property/;

/** A game's functions, with each answer checked. What they throw names the game and the function. */
export class CheckedGame {
  readonly kinds: readonly string[];
  /** Each move that is known to be well written, with the latest list that had it. */
  private readonly lastListed = new Map<unknown, { list: number }>();
  private lists = 0;

  constructor(readonly spec: BoardGameSpec) {
    this.kinds = Object.keys(spec.symbols ?? {});
  }

  setup(slots: BoardGame['slots'], chance: Chance): Position {
    try {
      const seats = Object.freeze(slots.seats);
      const start = fieldsOf(this.spec.setup({ slots, seats, chance }), START_KEYS, '`{ grid, pieces }`');
      const { grid } = start as { grid: Grid };
      if (!(grid instanceof Grid)) throw new TypeError('Its `grid` must be one such as `Grid.squares(8)`.');
      const empty = Position.read({ ...grid.layout, seats, symbols: this.spec.symbols, pieces: {} });
      if (
        !grid.cells.every(
          (cell) => empty.grid.has(cell) && String(grid.neighbours(cell)) === String(empty.grid.neighbours(cell)),
        )
      )
        throw new TypeError('Its `grid` has cells or steps of its own, which cannot be stored. Wrap lines in `moves`.');
      const tinted =
        start.tints === undefined ? empty : Position.read({ ...empty.write(), tints: tintsIn(start.tints, empty) });
      return tinted.with(changeIn(start, empty, this.kinds));
    } catch (error) {
      throw this.failure('setup', error);
    }
  }

  moves(situation: Situation<BoardGame>): readonly string[] {
    try {
      Object.freeze(situation.seats);
      const moves: unknown = this.spec.moves(situation);
      if (!Array.isArray(moves)) throw new TypeError(`It gave ${described(moves)}, but must give a list of moves.`);
      if (this.lastListed.size > MAX_KNOWN_MOVES) this.lastListed.clear();
      const list = ++this.lists;
      for (const move of moves) this.noteMove(move, list);
      return (moves as string[]).slice();
    } catch (error) {
      throw this.failure('moves', error);
    }
  }

  apply(attempt: Attempt<BoardGame>, chance: Chance): { change: Change } & Pick<MoveOutcome, 'continues' | 'next'> {
    try {
      const { position, turn } = attempt;
      const outcome = fieldsOf(this.spec.apply(attempt, chance), OUTCOME_KEYS, 'what changes, such as `{ pieces }`');
      const continues = outcome.continues !== undefined && booleanIn(outcome.continues, 'Its `continues`');
      const next = outcome.next === undefined ? undefined : seatIn(outcome.next, 'next', position.seats);
      if (continues && next !== undefined && next !== turn)
        throw new RangeError(`It says that the turn of ${turn} continues, and also that ${next} is next.`);
      return { change: changeIn(outcome, position, this.kinds), continues, next: continues ? undefined : next };
    } catch (error) {
      throw this.failure('apply', error, attempt.move);
    }
  }

  endTurn(after: AfterMove, chance: Chance): Change | null {
    try {
      const change = this.spec.endTurn ? this.spec.endTurn(after, chance) : null;
      if (change === null) return null;
      return changeIn(fieldsOf(change, CHANGE_KEYS, 'null, or what changes'), after.position, this.kinds);
    } catch (error) {
      throw this.failure('endTurn', error, after.played);
    }
  }

  result(after: AfterMove): Verdict | null {
    try {
      const verdict = this.spec.result ? this.spec.result(after) : null;
      return verdict === null ? null : verdictIn(verdict, after.position.seats, after.seats);
    } catch (error) {
      throw this.failure('result', error, after.played);
    }
  }

  mayPass(situation: Situation<BoardGame>): boolean {
    try {
      return this.spec.mayPass !== undefined && booleanIn(this.spec.mayPass(situation), 'Its answer');
    } catch (error) {
      throw this.failure('mayPass', error);
    }
  }

  /** Null in a game that keeps none. */
  score(situation: Situation<BoardGame>, seat: Seat): number | null {
    try {
      return this.spec.score ? numberIn(this.spec.score(situation, seat), `The score of ${seat}`) : null;
    } catch (error) {
      throw this.failure('score', error);
    }
  }

  evaluate(situation: Situation<BoardGame>, seat: Seat): number {
    try {
      return this.spec.evaluate ? numberIn(this.spec.evaluate(situation, seat), `The value for ${seat}`) : 0;
    } catch (error) {
      throw this.failure('evaluate', error);
    }
  }

  picks(attempt: Attempt<BoardGame>): readonly (readonly string[])[] {
    const { move, position } = attempt;
    if (!this.spec.picks || isAction(move)) {
      const cells = cellsIn(move, position.grid);
      // A hole is not drawn, so a move that names one is a button.
      return cells.length > 0 && cells.every((cell) => position.at(cell) !== HOLE) ? [cells] : [];
    }
    try {
      const ways: unknown = this.spec.picks(attempt);
      if (!Array.isArray(ways) || !ways.every((way): way is unknown[] => Array.isArray(way) && way.length > 0))
        throw new TypeError("It must give a list of ways, each a list of one or more cells, such as `[['a1', 'b2']]`.");
      const picked = ways.map((way) => way.map((cell) => cellIn(cell, position)));
      const hole = picked.flat().find((cell) => position.at(cell) === HOLE);
      if (hole !== undefined) throw new RangeError(`It names ${hole}, a hole, which is not drawn.`);
      return picked;
    } catch (error) {
      throw this.failure('picks', error, move);
    }
  }

  shows(state: Pick<Situation<BoardGame>, 'position' | 'seats' | 'slots'>): readonly ShownValue[] {
    try {
      const { position, seats, slots } = state;
      const given = this.spec.shows ? this.spec.shows({ position, seats, slots }) : [];
      const shown = parseInput(shownValuesSchema, given, '', []);
      if (!shown.ok) throw new TypeError(shown.problems.map(({ message }) => message).join(' '));
      for (const { seat, squares = {} } of shown.value) {
        if (seat !== null) seatIn(seat, 'seat', position.seats);
        for (const cell of Object.keys(squares)) cellIn(cell, position);
      }
      return shown.value;
    } catch (error) {
      throw this.failure('shows', error);
    }
  }

  /** An error that says where in the game something went wrong. One that already names a module is left as it is. */
  failure(part: string, error: unknown, move?: string): unknown {
    if (error instanceof ContractViolation) return error;
    const message = messageOf(error);
    const advice = READ_ONLY.test(message) ? '. What it is given is frozen: change a copy, and return that.' : '';
    const at = move === undefined ? '' : ` at ${quote(move)}`;
    const line = thrownAt(error);
    const where = `In the game ${quote(this.spec.id)}, \`${part}\` failed${at}${line === null ? '' : ` (${line})`}.`;
    return new Error(`${where} ${message}${advice}`, { cause: error });
  }

  private noteMove(move: unknown, list: number): void {
    const known = this.lastListed.get(move);
    if (known?.list === list) throw new RangeError(`It lists ${quote(move)} twice.`);
    if (known) {
      known.list = list;
      return;
    }
    const fault = moveFault(move);
    if (fault !== null) throw new RangeError(fault);
    this.lastListed.set(move, { list });
  }
}
