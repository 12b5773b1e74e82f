import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { SessionHolder } from '../tokens/sessions';
import { Players } from './players';

/** Refuses a token that has ended or been suspended, though this node may still have it cached. */
export class CheckSession extends Query<void> {
  constructor(readonly holder: SessionHolder) {
    super();
  }
}

@QueryHandler(CheckSession)
export class CheckSessionHandler implements IQueryHandler<CheckSession> {
  constructor(private readonly players: Players) {}

  execute({ holder }: CheckSession): Promise<void> {
    return this.players.whileSignedIn(holder, () => Promise.resolve());
  }
}
