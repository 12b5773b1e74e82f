import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Projections, type ProjectionStatus } from '@outflank/event-store';

export class GetStatus extends Query<ProjectionStatus> {}

@QueryHandler(GetStatus)
export class GetStatusHandler implements IQueryHandler<GetStatus> {
  constructor(private readonly projections: Projections) {}

  execute(): Promise<ProjectionStatus> {
    return this.projections.status();
  }
}
