import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Projections, type Standing } from '@outflank/event-store';

export class GetStatus extends Query<Standing> {}

@QueryHandler(GetStatus)
export class GetStatusHandler implements IQueryHandler<GetStatus> {
  constructor(private readonly projections: Projections) {}

  execute(): Promise<Standing> {
    return this.projections.standing();
  }
}
