export { BuiltInVariants } from './built-ins';
export type { SourceReading, VariantChecker } from './variant-checks';
export { PublishVariant, type Published } from './commands/publish-variant';
export { RestoreVariant } from './commands/restore-variant';
export { RetireVariant } from './commands/retire-variant';
export { missingModules, nameModules, type PinnedModule } from './missing-modules';
export { selectGameTypes } from './select-game-types';
export type { PlaytestChunk, Playtester, PlaytestOptions, PlaytestPlan } from './playtests/playtester';
export type { PlaytestReport, PlaytestRun } from './playtests/playtester';
export { PlaytestsModule } from './playtests/playtests.module';
export { StartPlaytest, type StartedJob } from './playtests/start-playtest';
export { CheckVariant, type CheckReport } from './queries/check-variant';
export { GetContracts, type ContractList } from './queries/get-contracts';
export { GetVariant } from './queries/get-variant';
export { GetVariantHistory, type RevisionList } from './queries/get-variant-history';
export {
  ListGameTypes,
  type GameTypeDescription,
  type GameTypeList,
  type GameTypeOffers,
} from './queries/list-game-types';
export { ListModules, type ModuleList } from './queries/list-modules';
export { ListVariants, type VariantList } from './queries/list-variants';
export { parentsFor, resolveDefinition } from './resolve-definition';
export { AskTrial } from './trials/ask-trial';
export { CheckExamples } from './trials/check-examples';
export type { TrialRunner } from './trials/trial-runner';
export { TrialsModule } from './trials/trials.module';
export { variantEvents, variantStream } from './variant-events';
export type { VariantChange, Revision, VariantHistory } from './variant-history';
export type { VariantSummary, VariantView } from './variant-view';
export { DEFAULT_VARIANT, revisionOf, Variants } from './variants';
export { VariantsModule } from './variants.module';
