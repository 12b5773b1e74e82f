import type { GameEvent, Result, Seat } from '../events';
import { unstoredStateOf, type GameState } from '../game-state';
import { actsOf, barringActs } from './acts';
import { barredMoves, explainRefusal, type BarredMove } from './barred';
import { asExampleStart } from './make-example';
import { playTrial, requireTime, situationIn, type TrialGame, type TrialSetting } from './play-trial';
import { rememberedIn, type Remembered } from './remembered';
import type { Act } from './trial-support';

export interface TrialStep {
  readonly seat: Seat | null;
  readonly move: string;
  readonly acts: readonly Act[];
}

/** A trial, with what its rules did. */
export interface Trial {
  readonly state: GameState;
  /** Those of the last command. */
  readonly events: readonly GameEvent[];
  /** What the rules did as the game started. */
  readonly startActs: readonly Act[];
  /** The moves that were accepted. */
  readonly steps: readonly TrialStep[];
  /** The move after those, if it was refused or broke a contract. */
  readonly stopped: BarredMove | null;
  /** The moves that rules take away from the seat on turn. */
  readonly barred: readonly BarredMove[];
  /** The same by rule, in words. */
  readonly barredActs: readonly Act[];
  readonly remembered: readonly Remembered[];
  /** The score as it stands, in a game that has one. */
  readonly score: Result['score'];
  /** For each rule that takes examples: the last position as the `from` of one. */
  readonly starts: Readonly<Record<string, object>>;
}

export function describeTrial(setting: TrialSetting, game: TrialGame): Trial {
  const { support, steps, last, stopped } = playTrial(setting, game);
  const { rules } = last;
  const [first = last, ...later] = steps;
  const described = later.map((match, index): TrialStep => {
    requireTime(setting);
    const before = steps[index] ?? first;
    const acts = [...barringActs(barredMoves(before, support), 'ruled out'), ...actsOf(before, match, support)];
    return { seat: before.game.turn, move: game.moves[index] ?? '', acts };
  });
  // A position that was set up has not come about by the events before it.
  const isSetUp = (match: typeof last): boolean => game.start !== undefined && match === first;
  const barred = barredMoves(last, support);
  return {
    state: unstoredStateOf(last.game, rules),
    events: isSetUp(last) ? [] : last.last.events,
    startActs: isSetUp(first) ? [] : actsOf(null, first, support),
    steps: described,
    stopped: stopped && explainRefusal(last, support, stopped.move, stopped.refusal),
    barred,
    barredActs: barringActs(barred, 'now rules out'),
    remembered: rememberedIn(
      last.game.memory,
      rules.instances.map(({ key }) => key),
    ),
    score: last.game.result ? last.game.result.score : rules.gameType.interimScore(situationIn(last)),
    starts: Object.fromEntries(
      rules.instances.flatMap(({ key, module }) =>
        module.examples ? [[key, asExampleStart(last, support, key)]] : [],
      ),
    ),
  };
}
