import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '@outflank/identity';
import { Refused, type GameState, type Refusal } from '@outflank/rules';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { playedIn, Rematches } from '../rematches/rematches';

export interface RematchStatus {
  readonly state: GameState | null;
  /** With no rematch: why the caller cannot offer one. */
  readonly refusal: Pick<Refusal, 'code' | 'detail'> | null;
}

export class GetRematch extends Query<RematchStatus> {
  constructor(
    readonly gameId: string,
    readonly caller?: Caller,
  ) {
    super();
  }
}

@QueryHandler(GetRematch)
export class GetRematchHandler implements IQueryHandler<GetRematch> {
  constructor(
    private readonly games: Games,
    private readonly rematches: Rematches,
    private readonly states: GameStates,
  ) {}

  async execute({ gameId, caller }: GetRematch): Promise<RematchStatus> {
    const { state: previous } = await this.games.current(gameId);
    const actor = caller?.id ?? null;
    const isStaff = caller !== undefined && caller.role !== 'player';
    // Whoever was given the link to one unlisted game was not given the links to all that follow it.
    if (previous.setup.listed === false && !isStaff && !playedIn(previous, actor)) {
      const detail = 'This game is unlisted, so only its players and the staff may read its rematch. Send your token.';
      throw new Refused({ code: 'not-seated', detail });
    }
    const rematch = await this.rematches.find(gameId);
    if (rematch.kind === 'found') return { state: await this.states.of(rematch.id, rematch.game), refusal: null };
    try {
      await this.rematches.prepare({ actor, gameId, previous }, rematch.calledOff);
      return { state: null, refusal: null };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { state: null, refusal: { code: error.code, detail: error.detail } };
    }
  }
}
