import { MAX_EXAMPLE_MOVES, MAX_EXAMPLES } from '../data-rules/example-fields';
import { playExample } from '../data-rules/play-example';
import type { Match } from '../match';
import { quote } from '../problem';
import { explainRefusal } from './barred';
import { invalidTrial, playTrial, readExample, requireTime, ruleWithExamples, situationIn } from './play-trial';
import type { PlayedTrial, TrialGame, TrialSetting } from './play-trial';
import { stateAsWritten } from './remembered';
import type { AnyTrialSupport } from './trial-support';

/** A longer list would bury the rest of the example. */
const MOST_LEGAL_MOVES = 32;

function outcomeOf({ last, support }: PlayedTrial, key: string): object {
  const { turn, result, legalMoves, canPass } = last.view;
  const isShort = legalMoves !== null && legalMoves.length <= MOST_LEGAL_MOVES;
  return {
    ...(result ? { winner: result.winners[0] ?? 'draw' } : { turn }),
    ...support.exampleOutcome({ ...last.game, slots: last.rules.slots }),
    ...stateAsWritten(last.game.memory, key),
    ...(!result && isShort && { legalMoves }),
    ...(canPass && { canPass }),
  };
}

/** A rule's own message is kept, so that the example fails if the move is refused for another reason. */
function refusalOf({ last, support, stopped }: PlayedTrial, parameters: unknown): object {
  if (!stopped) return {};
  const { code, path } = explainRefusal(last, support, stopped.move, stopped.refusal);
  if (code === 'contract-violated')
    throw invalidTrial(`${quote(stopped.move)} breaks a contract, which no example can expect. Mend the rule first.`);
  if (code === 'unreadable-move') throw invalidTrial(stopped.refusal.detail);
  const part = (path ?? '').split('.').slice(-2);
  const { message } = (parameters as Record<string, Record<string, { message?: string }>>)[part[0] ?? '']?.[
    part[1] ?? ''
  ] ?? { message: undefined };
  return { refused: message !== undefined && stopped.refusal.detail.includes(message) ? message : true };
}

/** A position as the `from` of an example of one rule. */
export const asExampleStart = (match: Match, support: AnyTrialSupport, key: string): object => ({
  ...support.exampleStart(situationIn(match), key),
  ...stateAsWritten(match.game.memory, key),
});

/** The ways in which an example could begin, the earliest first, each with how many moves it leaves out. */
function* beginnings({ steps, support }: PlayedTrial, { seed, start }: TrialGame, key: string) {
  if (start?.rule === key) yield { skipped: 0, fields: start.from ? { from: start.from } : {} };
  else if (!start && support.examplesStartWithGame) yield { skipped: 0, fields: {} };
  if (seed !== 0 && support.examplesStartWithGame && (!start || start.rule === key))
    yield { skipped: 0, fields: { seed, ...(start?.from && { from: start.from }) } };
  for (const [skipped, match] of steps.entries()) {
    const canStart = match.game.turn !== null && (support.canStartExample?.(situationIn(match), key) ?? true);
    if (canStart) yield { skipped, fields: { from: asExampleStart(match, support, key) } };
  }
}

/** A trial's moves and outcome as an example of one rule. It has been played, and holds. */
export function makeExample(setting: TrialSetting, game: TrialGame, key: string): object {
  const trial = playTrial(setting, game);
  const instance = ruleWithExamples(trial.last.rules, key);
  if ((instance.module.examples?.(instance.parameters, instance.self).length ?? 0) >= MAX_EXAMPLES)
    throw invalidTrial(`A rule has at most ${MAX_EXAMPLES} examples. Remove one first.`);
  const why = trial.support.whyNoExample?.(situationIn(trial.last), key);
  if (why) throw invalidTrial(why);
  const played = game.moves.slice(0, trial.steps.length - (trial.stopped ? 0 : 1));
  const expected = { ...refusalOf(trial, instance.parameters), then: outcomeOf(trial, key) };
  let obstacle = 'An example begins with a turn. Play on until one has begun.';
  for (const { skipped, fields } of beginnings(trial, game, key)) {
    const moves = played.slice(skipped);
    // One that left out every move would test none of what was tried.
    if (moves.length > MAX_EXAMPLE_MOVES || (moves.length === 0 && trial.steps.length > 1)) continue;
    requireTime(setting);
    const written = { ...fields, ...(moves.length > 0 && { moves }), ...expected };
    const example = readExample(instance, written);
    const [fault] = example.ok
      ? playExample(example.value, setting.catalogue, setting.variant).mismatches
      : example.problems;
    if (!fault) return written;
    obstacle = `An example of ${quote(key)} cannot repeat this trial, which depends on another rule or card. ${fault.message}`;
  }
  throw invalidTrial(obstacle);
}
