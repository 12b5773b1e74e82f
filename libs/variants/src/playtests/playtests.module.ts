import { Module, type DynamicModule } from '@nestjs/common';
import { PlaytestJob } from './playtest-job';
import { PLAYTESTER, type Playtester } from './playtester';
import { StartPlaytestHandler } from './start-playtest';

@Module({})
export class PlaytestsModule {
  static for(playtester: Playtester): DynamicModule {
    return {
      module: PlaytestsModule,
      providers: [{ provide: PLAYTESTER, useValue: playtester }, PlaytestJob, StartPlaytestHandler],
    };
  }
}
