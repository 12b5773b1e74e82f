import type { Chance, GameEvent, Situation } from '@outflank/rules';
import type { Move } from '../move';
import { seatAfter } from '../seats';
import type { Santorini } from '../shape';
import type { Turn } from '../turn/effect';
import { drawBy, PLY_LIMIT, winBy, type Verdict } from '../turn/results';
import { outrightWinner, type TurnProgress, type TurnRules } from '../turn/turn-rules';
import { advanceToChoice, leave, type ProgressTo } from './advance';
import { eliminate, openExtraTurn, openTurn } from './open-turn';
import { cardsInPlay, stateOf, type SantoriniState } from './state';
import { endedWith, eventsOf, precededBy, transitionOf, type NextStage, type Transition } from './transition';
import { turnOptionsOf } from './turn-options';

/** A turn that a command takes further. */
interface TurnAtHand {
  readonly game: SantoriniState;
  readonly rules: TurnRules;
  /** As the command found it. */
  readonly soFar: Turn;
  /** Whether the game is drawn unless it is decided: now, once the turn is over, or not yet. */
  readonly limit?: 'now' | 'after-turn' | undefined;
}

const stateAfter = (game: SantoriniState, { board, memory = game.memory }: Turn): SantoriniState => ({
  ...game,
  board,
  memory,
});

/** Ends the game or puts a seat out, as the verdict says. Unless the game is over, it goes on. */
function afterVerdict(
  game: SantoriniState,
  verdict: Verdict | null,
  goOn: (game: SantoriniState) => NextStage,
): NextStage {
  if (!verdict) return goOn(game);
  if (!('loss' in verdict)) return endedWith(verdict);
  const { seat, module, message } = verdict.loss;
  return eliminate(game, { seat, reason: 'loss-condition', module, message }, goOn);
}

const drawnIf = (isAtLimit: boolean, stage: NextStage): NextStage =>
  isAtLimit && !stage.result ? endedWith(drawBy('ply-limit')) : stage;

const isLong = ({ slots, ply }: Situation<Santorini>): boolean => slots.writtenCards.length > 0 && ply + 1 >= PLY_LIMIT;

/** Takes a turn from one of its phases through every one that needs no choice, and on to the next turn if it ends. */
export function continueFrom({ game, rules, soFar, limit }: TurnAtHand, from: ProgressTo): Transition {
  const advanced = advanceToChoice(rules, from.turn, from.index);
  const { next } = advanced;
  const last = next ? { turn: advanced.turn, effects: [] } : rules.finish(advanced.turn);
  const events = eventsOf(soFar, [...from.effects, ...advanced.effects, ...last.effects]);
  const after = stateAfter(game, last.turn);

  const isJudged = last.turn.memory !== undefined && !rules.isExtra;
  if (next) {
    const winner = isJudged ? outrightWinner(cardsInPlay(after), after.board) : null;
    return transitionOf(after, events, () =>
      winner === null ? drawnIf(limit === 'now', next) : endedWith(winBy(after.board, winner)),
    );
  }
  const verdict = isJudged ? rules.judge(last.turn, 'turn') : null;
  const goOn = (now: SantoriniState): NextStage => {
    const extra = now.seats.includes(soFar.seat) ? openExtraTurn(now, rules, last.turn) : null;
    return drawnIf(limit !== undefined, extra ?? openTurn(now, seatAfter(now.seats, soFar.seat)));
  };
  return transitionOf(
    after,
    events,
    (now) => afterVerdict(now, verdict, goOn),
    rules.isExtra ? undefined : advanced.turn,
  );
}

/** Continues the turn after the command's own effects. */
function continueTurn(situation: Situation<Santorini>, chance: Chance, done: TurnProgress, acted: boolean): Transition {
  const { rules, index } = turnOptionsOf(situation);
  const { kind, need } = rules.phase(index);
  const repeats = acted && need === 'repeats';
  const left = repeats ? { turn: done.turn, effects: [], index } : leave(rules, done.turn, index, acted);
  // The limit waits for the turn to end, unless the turn could go on for ever.
  const limit = !isLong(situation) ? undefined : repeats && kind === 'move' ? 'now' : 'after-turn';
  const atHand = { game: stateOf(situation, chance), rules, soFar: situation.position.soFar, limit } as const;
  const passed: GameEvent[] = acted ? [] : [{ type: 'TurnPassed', data: {} }];
  return precededBy(passed, continueFrom(atHand, { ...left, effects: [...done.effects, ...left.effects] }));
}

export function act(situation: Situation<Santorini>, { text }: Move, chance: Chance): Transition {
  const { rules, soFar, index, offered } = turnOptionsOf(situation);
  const action = offered.get(text);
  if (!action) throw new Error(`No precondition refuses "${text}", yet the turn does not offer it.`);
  const done = rules.take(soFar, index, action);
  const { turn, effects, result } = done;
  if (!result) return continueTurn(situation, chance, done, true);
  const goOn = (now: SantoriniState): NextStage =>
    drawnIf(isLong(situation), openTurn(now, seatAfter(now.seats, turn.seat)));
  const after = stateAfter(stateOf(situation, chance), turn);
  return transitionOf(after, eventsOf(soFar, effects), (now) => afterVerdict(now, result, goOn), turn);
}

export const decline = (situation: Situation<Santorini>, chance: Chance): Transition =>
  continueTurn(situation, chance, { turn: turnOptionsOf(situation).soFar, effects: [] }, false);
