// Runs on a worker thread.
import { chooseMove, rehearse, replay, review } from '@outflank/bots';
import type { ChosenMove, MoveRequest, ReviewRequest, SerializedGame } from '@outflank/bots';
import type { GameReview, MatchRequest, OptionsRequest } from '@outflank/games';
import { blockingFault, Match, optionProblems, recordOf, type MatchRecord, type Problem } from '@outflank/rules';
import { showcaseOf, type Showcase, type Variant } from '@outflank/rules';
import type { TaskContext } from '../pool/task';

interface TimedRequest<Request> {
  readonly request: Request;
  readonly limitMs: number;
}

/** The shortest search when a bot is hurried, which is enough to avoid a blunder. */
const MIN_MS = 20;

export function move({ request, limitMs }: TimedRequest<MoveRequest>, context: TaskContext): ChosenMove {
  return chooseMove(context.catalogue, request, stopCondition(limitMs, context));
}

export function tryMove(input: { readonly game: SerializedGame; readonly move: string }, context: TaskContext): void {
  rehearse(context.catalogue, input.game, input.move);
}

export function findFault(history: SerializedGame, context: TaskContext): string | null {
  const { game, rules } = replay(context.catalogue, history);
  return blockingFault(game, rules);
}

export function playMatch({ request, limitMs }: TimedRequest<MatchRequest>, context: TaskContext): MatchRecord {
  const shouldStop = stopCondition(limitMs, context);
  let match = Match.start(context.catalogue, request.variant, request.options);
  for (const each of request.moves) {
    if (shouldStop()) break;
    match = match.play(each);
  }
  return recordOf(match, request.withBoard);
}

export function checkOptions({ request, limitMs }: TimedRequest<OptionsRequest>, context: TaskContext): Problem[][] {
  const shouldStop = stopCondition(limitMs, context);
  const found: Problem[][] = [];
  for (const overrides of request.candidates) {
    if (shouldStop()) break;
    found.push(optionProblems(context.catalogue, request.variant, overrides));
  }
  return found;
}

export function showcase({ request, limitMs }: TimedRequest<Variant>, context: TaskContext): Showcase {
  return showcaseOf(context.catalogue, request, stopCondition(limitMs, context));
}

export function reviewGame({ request, limitMs }: TimedRequest<ReviewRequest>, context: TaskContext): GameReview {
  const shouldStop = stopCondition(limitMs, context);
  let complete = true;
  const reviewed = review(context.catalogue, request, () => {
    complete &&= !shouldStop();
    return !complete;
  });
  return { ...reviewed, complete };
}

function stopCondition(limitMs: number, { isHurried }: TaskContext): () => boolean {
  const start = performance.now();
  return () => {
    const spent = performance.now() - start;
    return spent >= limitMs || (spent >= MIN_MS && isHurried());
  };
}
