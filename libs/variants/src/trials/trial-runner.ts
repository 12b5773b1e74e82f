import type { Draft, ExampleCheck, TrialQuestion, TrialQuestions, TrialRequest } from '@outflank/rules';

/** Runs the kernel's trials off the main thread. A request whose signal is aborted is dropped or cut short. */
export interface TrialRunner {
  checkExamples(draft: Draft, signal: AbortSignal): Promise<ExampleCheck>;
  answer<Question extends TrialQuestion>(
    request: TrialRequest<Question>,
    signal: AbortSignal,
  ): Promise<TrialQuestions[Question]['answer']>;
}

export const TRIAL_RUNNER = Symbol('trial runner');
