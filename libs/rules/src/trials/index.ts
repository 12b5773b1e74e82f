// Trying rules out, and what a game type adds for that.
export { answerTrial, type TrialQuestion, type TrialQuestions, type TrialRequest } from './answer';
export type { BarredMove } from './barred';
export { checkExamples, type Draft, type ExampleCheck } from './check-examples';
export type { Trial, TrialStep } from './describe-trial';
export type { PartValue, ValueCase } from './part-value';
export type { TrialGame } from './play-trial';
export type { Remembered } from './remembered';
export type { ExpressionValues } from './show-expression';
export { offerTrials, TRIALS } from './trial-support';
export type { Act, Change, ExpressionSite, ModuleExpression, MoveContext } from './trial-support';
