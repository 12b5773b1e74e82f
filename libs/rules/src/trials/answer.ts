import type { Catalogue } from '../catalogue';
import { Refused } from '../refusal';
import type { Variant } from '../variants/resolve-variant';
import { resolveDraft, type Draft } from './check-examples';
import { describeTrial, type Trial } from './describe-trial';
import { makeExample } from './make-example';
import { playOn, type PlayOn } from './play-on';
import { playTrial, type TrialGame, type TrialSetting } from './play-trial';
import { showExpression, type ExpressionValues, type WrittenExpression } from './show-expression';

/** What can be asked about a trial, and the answer to each. */
export interface TrialQuestions {
  describe: { asks: null; answer: Trial };
  playOn: { asks: PlayOn; answer: { readonly moves: readonly string[] } };
  values: { asks: WrittenExpression; answer: ExpressionValues };
  /** It asks with the key of a rule. */
  example: { asks: string; answer: { readonly example: object } };
}

export type TrialQuestion = keyof TrialQuestions;

export interface TrialRequest<Question extends TrialQuestion> {
  readonly rules: Variant | Draft;
  readonly game: TrialGame;
  readonly question: Question;
  readonly asks: TrialQuestions[Question]['asks'];
}

const ANSWERS: {
  [Question in TrialQuestion]: (
    setting: TrialSetting,
    game: TrialGame,
    asks: TrialQuestions[Question]['asks'],
  ) => TrialQuestions[Question]['answer'];
} = {
  describe: describeTrial,
  playOn: (setting, game, goal) => ({ moves: playOn(playTrial(setting, game), goal, setting.shouldStop) }),
  values: showExpression,
  example: (setting, game, key) => ({ example: makeExample(setting, game, key) }),
};

function variantOf(catalogue: Catalogue, rules: Variant | Draft): Variant {
  if ('resolved' in rules) return rules;
  const variant = resolveDraft(catalogue, rules);
  if (variant.ok) return variant.value;
  const { problems } = variant;
  const detail = problems.map(({ message }) => message).join(' ');
  throw new Refused({ code: 'invalid-variant', detail, fields: { problems } });
}

/** Throws Refused. The kernel has no clock, so `shouldStop` is how a caller sets a time limit. */
export function answerTrial<Question extends TrialQuestion>(
  catalogue: Catalogue,
  { rules, game, question, asks }: TrialRequest<Question>,
  shouldStop: () => boolean,
): TrialQuestions[Question]['answer'] {
  return ANSWERS[question]({ catalogue, variant: variantOf(catalogue, rules), shouldStop }, game, asks);
}
