import { Module, type DynamicModule } from '@nestjs/common';
import { AskTrialHandler } from './ask-trial';
import { CheckExamplesHandler } from './check-examples';
import { TRIAL_RUNNER, type TrialRunner } from './trial-runner';

@Module({})
export class TrialsModule {
  static for(runner: TrialRunner): DynamicModule {
    return {
      module: TrialsModule,
      providers: [{ provide: TRIAL_RUNNER, useValue: runner }, AskTrialHandler, CheckExamplesHandler],
    };
  }
}
