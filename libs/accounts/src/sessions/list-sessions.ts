import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Sessions, unknownToken, type Session, type SessionHolder } from '@outflank/identity';

export class ListSessions extends Query<Session[]> {
  constructor(readonly holder: SessionHolder) {
    super();
  }
}

@QueryHandler(ListSessions)
export class ListSessionsHandler implements IQueryHandler<ListSessions> {
  constructor(private readonly sessions: Sessions) {}

  async execute({ holder }: ListSessions): Promise<Session[]> {
    const sessions = await this.sessions.list(holder);
    if (!sessions.some(({ current }) => current)) throw unknownToken();
    return sessions;
  }
}
