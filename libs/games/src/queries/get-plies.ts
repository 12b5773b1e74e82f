import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { StoredEvent } from '@outflank/event-store';
import { turnFieldsOf, type BoardCells, type Game, type GameState, type Seat } from '@outflank/rules';
import { GamePoints, type HistoryPoint } from '../game-points';
import { GameStates } from '../game-states';
import { RulesLoader } from '../rules-loader';

/** A game at one ply, with how it got there. */
export interface PlyView {
  /** The variant's, or else the game type's. */
  readonly title: string;
  readonly state: GameState;
  readonly board: BoardCells | null;
  /** The last turn that had a play, as far as it has gone, and the passes since. */
  readonly moves: readonly { readonly seat: Seat; readonly move: string }[];
  /** The board before those moves. */
  readonly before: BoardCells | null;
}

interface Step extends Pick<PlyView, 'moves'> {
  readonly game: Game;
  readonly before: Game | null;
}

/** Each ply from `from` up to a point, or only the last if `from` is beyond it. A view is made when it is reached. */
export class GetPlies extends Query<Iterable<PlyView>> {
  constructor(
    readonly gameId: string,
    readonly point: HistoryPoint,
    readonly from = Infinity,
  ) {
    super();
  }
}

@QueryHandler(GetPlies)
export class GetPliesHandler implements IQueryHandler<GetPlies> {
  constructor(
    private readonly points: GamePoints,
    private readonly states: GameStates,
    private readonly rulesLoader: RulesLoader,
  ) {}

  async execute({ gameId, point, from }: GetPlies): Promise<Iterable<PlyView>> {
    const { earlier, last } = this.stepsOf(await this.points.eventsThrough(gameId, point));
    const { setup } = last.game;
    const gameType = this.rulesLoader.gameTypeOf(setup);
    const [stateOf, revision] = await Promise.all([
      this.states.upTo(gameId, last.game),
      this.rulesLoader.revisionOf(setup),
    ]);
    const title = revision?.definition.title ?? setup.variant.name ?? gameType.title;
    const cellsOf = (game: Game | null): BoardCells | null =>
      game === null || game.position === null ? null : gameType.cellsOf(game.position, setup.seats);
    return (function* () {
      for (const { game, moves, before } of [...earlier.filter((step) => step.game.ply >= from), last])
        yield { title, state: stateOf(game), board: cellsOf(game), moves, before: cellsOf(before) };
    })();
  }

  private stepsOf(events: readonly StoredEvent[]): { earlier: Step[]; last: Step } {
    const earlier: Step[] = [];
    let last: Step = { game: this.rulesLoader.replay(null, events.slice(0, 1)), moves: [], before: null };
    const gameType = this.rulesLoader.gameTypeOf(last.game.setup);
    for (const event of events.slice(1)) {
      const game = this.rulesLoader.replay(last.game, [event]);
      if (game.ply === last.game.ply) {
        last = { ...last, game };
        continue;
      }
      earlier.push(last);
      const isPass = event.type === 'TurnPassed';
      const move = { seat: turnFieldsOf(event).seat ?? '', move: isPass ? 'pass' : gameType.moveOf(event) };
      last =
        isPass || last.game.midTurn
          ? { game, moves: [...last.moves, move], before: last.before ?? last.game }
          : { game, moves: [move], before: last.game };
    }
    return { earlier, last };
  }
}
