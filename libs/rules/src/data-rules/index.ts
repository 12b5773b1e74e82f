// What a game type needs to offer rules as data.
export { exampleFields, exampleStateSchema, expectationFields, MAX_EXAMPLES, mismatchAt } from './example-fields';
export { playExamples, type ExampleResult, type PlayedExample } from './examples';
export { readExampleState } from './example-state';
export type { Mismatch, Path, RuleExample, RulePart } from './parts';
export { firingOf } from './fired';
export { commonFunctions, commonViewpoints } from './language/common-words';
export { describeVocabulary } from './language/describe-vocabulary';
export { limited } from './language/numbers';
export { signatureOf } from './language/vocabulary';
export type { AnyWord, Bounds, NamedType, RuleFunction, Variable, Viewpoint, Vocabulary } from './language/vocabulary';
export { memoryMisfit } from './memory-misfit';
export { beginReading, oncePerRule } from './read-rule';
export { RuleReading } from './reading';
export { explainEnding, ruleParameters } from './rule-module-parts';
export { readRemember } from './remember';
export { RULE_LANGUAGE, type RuleLanguage } from './rule-language';
export { RULE_MIXING, type Dealt, type NewCard, type RuleMixing } from './rule-mixing';
export type { RuleExpression, RuleFault, RuleReader, WrittenName } from './rule-reader';
export {
  byName,
  commonRuleFields,
  expressionSchema,
  MAX_EXPRESSION_LENGTH,
  MAX_PARTS,
  messageSchema,
  partsSchema,
  rememberFields,
  repeatSchema,
  sentenceSchema,
  type Met,
} from './schemas';
export { shownState } from './shown-state';
export type { RuleState } from './state';
export { costObjections, MAX_STEPS, stepsIn, timesOver, workOf, type Work } from './work';
