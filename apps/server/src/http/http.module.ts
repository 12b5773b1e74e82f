import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { RateLimiter } from '../rate-limits/rate-limiter';
import type { RateLimits } from '../rate-limits/rates';
import { Access } from './access';
import { AuthGuard } from './auth.guard';
import { Failures } from './failures';
import { ProblemFilter } from './problem.filter';
import { ValidationGuard } from './validation.guard';

@Module({})
export class HttpModule {
  static for(limits: RateLimits | undefined): DynamicModule {
    return {
      module: HttpModule,
      providers: [
        { provide: RateLimiter, useValue: new RateLimiter(limits) },
        Access,
        Failures,
        // Guards run in this order: who is calling, then what they sent.
        { provide: APP_GUARD, useClass: AuthGuard },
        { provide: APP_GUARD, useClass: ValidationGuard },
        { provide: APP_FILTER, useClass: ProblemFilter },
      ],
      exports: [RateLimiter, Access, Failures],
    };
  }
}
