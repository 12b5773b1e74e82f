import { ContractViolation, decide, isEvent, PASS, seedFor, situationOf, TRIALS, turnFieldsOf } from '@outflank/rules';
import type { Command, Decision, Game, GameEvent, Refusal, Rules, Seat } from '@outflank/rules';

/** A game under the draft. Given no stored seed, it draws as a `Match` with its seed does. */
export class DraftGame {
  /** Those that were sent, and so without the server's own passes. */
  readonly moves: string[] = [];
  /** Whether a `Match` with the seed and the moves is this same game. */
  isRepeatable = true;
  /** What the latest command gave. */
  events: readonly GameEvent[] = [];
  private readonly allEvents: GameEvent[] = [];

  constructor(
    public game: Game,
    readonly rules: Rules,
    readonly seed: number,
  ) {}

  /** The seats for which the server passed in the latest command, in order. */
  get passedFor(): Seat[] {
    const seats: Seat[] = [];
    // The first event is the command's own.
    for (let index = 1; index < this.events.length; index++) {
      const event = this.events[index];
      if (isEvent(event, 'TurnPassed')) seats.push(event.data.seat);
    }
    return seats;
  }

  /** Whether a pass costs the seat on turn no move: it has none, or the pass only declines an optional step. */
  get hasFreePass(): boolean {
    const { gameType } = this.rules;
    const situation = situationOf(this.game, this.rules);
    return gameType.canPass(situation) && (!gameType.passGivesUpMove || gameType.legalMoves(situation).length === 0);
  }

  /** Takes the last seat. */
  start(): Refusal | null {
    return this.take({ type: 'Join', actor: null });
  }

  play(move: string, storedSeed?: number): Refusal | null {
    const refusal = this.take(commandOf(move), storedSeed);
    if (refusal) return refusal;
    this.moves.push(move);
    const [first] = this.events;
    if (storedSeed !== undefined && first && turnFieldsOf(first).seed !== undefined) this.isRepeatable = false;
    return null;
  }

  resign(seat: Seat): Refusal | null {
    this.isRepeatable = false;
    return this.take({ type: 'Resign', actor: null, seat });
  }

  /** Why the seat could not make the move even if it were on turn. */
  refusalOnTurn(seat: Seat, move: string): Refusal | null {
    const game: Game = { ...this.game, status: 'playing', result: null, turn: seat };
    const decision = this.decide(game, commandOf(move));
    return decision.ok ? null : this.withRule(decision.refusal, move, game);
  }

  /** The game refuses a move into a hole in its own name, so this adds the rule behind that, as a trial does. */
  withRule(refusal: Refusal, move: string, game: Game): Refusal {
    if (refusal.fields?.module) return refusal;
    const { rules, allEvents } = this;
    const module = TRIALS.of(rules.gameType)?.ruleBehind?.(refusal, move, situationOf(game, rules), allEvents);
    return { ...refusal, fields: { ...refusal.fields, module } };
  }

  private take(command: Command, storedSeed?: number): Refusal | null {
    const decision = this.decide(this.game, command, storedSeed);
    if (!decision.ok) return decision.refusal;
    ({ game: this.game, events: this.events } = decision);
    this.allEvents.push(...decision.events);
    return null;
  }

  /** A broken contract refuses the command, as it does in a real game. */
  private decide(game: Game, command: Command, seed = seedFor(this.seed, game.version)): Decision {
    try {
      return decide(game, command, this.rules, { seed });
    } catch (error) {
      if (!(error instanceof ContractViolation)) throw error;
      return { ok: false, refusal: { code: error.code, detail: error.detail, fields: { module: error.module } } };
    }
  }
}

const commandOf = (move: string): Command =>
  move === PASS ? { type: 'Pass', actor: null } : { type: 'Play', actor: null, move };
