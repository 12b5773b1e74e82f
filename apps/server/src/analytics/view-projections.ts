import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Projections } from '@outflank/event-store';
import { RATING_VIEWS, ratingsProjection } from '@outflank/ratings';
import { Refused } from '@outflank/rules';
import { TOURNAMENT_VIEWS, tournamentProjection } from '@outflank/tournaments';

const MAX_WAIT_MS = 10_000;

const SOURCES = [
  { projection: ratingsProjection.name, views: RATING_VIEWS },
  { projection: tournamentProjection.name, views: TOURNAMENT_VIEWS },
];

/** The projections behind the views that an answer's `asOf` does not cover. */
@Injectable()
export class ViewProjections {
  constructor(private readonly projections: Projections) {}

  /** Brings those that a statement names up to the log. A name that is only an alias costs a needless wait. */
  async catchUpFor(sql: string): Promise<void> {
    const words = new Set(sql.toLowerCase().split(/\W+/));
    const named = SOURCES.filter(({ views }) => views.some(({ name }) => words.has(name)));
    await Promise.all(named.map(({ projection }) => this.catchUp(projection)));
  }

  private async catchUp(name: string): Promise<void> {
    const isCurrent = await Promise.race([
      this.projections.catchUp(name).then(() => true),
      sleep(MAX_WAIT_MS, false, { ref: false }),
    ]);
    const detail = `The views of ${name} are still catching up with the log. Try again shortly.`;
    if (!isCurrent) throw new Refused({ code: 'unavailable', detail });
  }
}
