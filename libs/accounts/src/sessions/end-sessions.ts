import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Players, Sessions, type SessionHolder } from '@outflank/identity';
import { Refused } from '@outflank/rules';

export class EndSessions extends Command<void> {
  constructor(
    readonly holder: SessionHolder,
    readonly which: 'current' | 'others' | { readonly id: string },
  ) {
    super();
  }
}

@CommandHandler(EndSessions)
export class EndSessionsHandler implements ICommandHandler<EndSessions> {
  constructor(
    private readonly players: Players,
    private readonly sessions: Sessions,
  ) {}

  async execute({ holder, which }: EndSessions): Promise<void> {
    await this.players.whileSignedIn(holder, async ({ id, manager }, current) => {
      if (which === 'others') return this.sessions.endAll(manager, id, { except: current });
      if (!(await this.sessions.end(manager, id, which === 'current' ? current : which.id)))
        throw new Refused({
          code: 'not-found',
          detail: 'You have no session with this id. List your sessions to find it.',
        });
    });
  }
}
