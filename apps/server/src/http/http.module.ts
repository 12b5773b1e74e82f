import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AuthGuard } from './auth.guard';
import { ProblemFilter } from './problem.filter';
import { ValidationGuard } from './validation.guard';

@Module({
  providers: [
    // Guards run in this order: who is calling, then what they sent.
    { provide: APP_GUARD, useClass: AuthGuard },
    { provide: APP_GUARD, useClass: ValidationGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
})
export class HttpModule {}
