import type { Connection, Http } from './connection';
import { follow, type FollowedEvent, type FollowOptions, type Include } from './follow';
import { GameHistory } from './history';
import type { LiveOptions } from './live';
import type { SocketCommand } from './socket/command';
import type { CommandResult, GameEvent, GameState, GameSummary, QueryOf, RematchStatus, Schemas } from './types';
import { watch } from './watch';

export interface CommandOptions {
  /** Made afresh unless given. Keep your own to retry a command after your program has restarted. */
  readonly idempotencyKey?: string;
}

type Body<Name extends keyof Schemas> = Schemas[Name] & CommandOptions;
type Header = Record<'Idempotency-Key', string>;
type CommandResponse = Promise<{ data?: Schemas['AnswerDto']; response: Response }>;

const COMMAND = { expect: 'state', spareTries: true } as const;

/** `crypto.randomUUID` is missing from a page served over plain HTTP. */
export const randomKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export class Games {
  constructor(private readonly connection: Connection) {}

  create({ idempotencyKey, ...body }: Body<'CreateGameDto'> = {}): Promise<CommandResult> {
    return this.command({ command: 'create', body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games', { params: { header }, body }),
    );
  }

  join(id: string, { idempotencyKey, ...body }: Body<'SeatChoiceDto'> = {}): Promise<CommandResult> {
    return this.command({ command: 'join', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/join', { params: { path: { id }, header }, body }),
    );
  }

  play(
    id: string,
    move: string,
    { idempotencyKey, ...rest }: Omit<Body<'PlayDto'>, 'move'> = {},
  ): Promise<CommandResult> {
    const body = { ...rest, move };
    return this.command({ command: 'play', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/play', { params: { path: { id }, header }, body }),
    );
  }

  pass(id: string, { idempotencyKey, ...body }: Body<'PassDto'> = {}): Promise<CommandResult> {
    return this.command({ command: 'pass', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/pass', { params: { path: { id }, header }, body }),
    );
  }

  resign(id: string, { idempotencyKey, ...body }: Body<'SeatChoiceDto'> = {}): Promise<CommandResult> {
    return this.command({ command: 'resign', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/resign', { params: { path: { id }, header }, body }),
    );
  }

  /** Offers a draw, or accepts one if it stands. */
  offerDraw(id: string, { idempotencyKey, ...body }: Body<'OfferDrawDto'> = {}): Promise<CommandResult> {
    return this.command({ command: 'offer-draw', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/draw', { params: { path: { id }, header }, body }),
    );
  }

  /** Refused with `no-draw-offer` if the offer has gone, where `offerDraw` would make a new one. */
  acceptDraw(id: string, options: CommandOptions = {}): Promise<CommandResult> {
    return this.offerDraw(id, { ...options, accept: true });
  }

  /** Declines another's offer, or withdraws your own. */
  declineDraw(id: string, { idempotencyKey }: CommandOptions = {}): Promise<CommandResult> {
    return this.command({ command: 'decline-draw', gameId: id, idempotencyKey }, (http, header) =>
      http.DELETE('/v1/games/{id}/draw', { params: { path: { id }, header } }),
    );
  }

  leave(id: string, { idempotencyKey, ...body }: Body<'SeatChoiceDto'> = {}): Promise<CommandResult> {
    return this.command({ command: 'leave', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/leave', { params: { path: { id }, header }, body }),
    );
  }

  seatBot(id: string, { idempotencyKey, ...body }: Body<'SeatBotDto'>): Promise<CommandResult> {
    return this.command({ command: 'seat-bot', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/bots', { params: { path: { id }, header }, body }),
    );
  }

  fork(id: string, { idempotencyKey, ...body }: Body<'ForkDto'>): Promise<CommandResult> {
    return this.command({ command: 'fork', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/fork', { params: { path: { id }, header }, body }),
    );
  }

  /** Offers or accepts an ended game's rematch, and answers with that game. A repeat stores nothing. */
  rematch(id: string): Promise<CommandResult> {
    return this.connection.call((http) => http.POST('/v1/games/{id}/rematch', { params: { path: { id } } }), COMMAND, {
      command: 'rematch',
      gameId: id,
    }) as Promise<CommandResult>;
  }

  claim(id: string, { idempotencyKey }: CommandOptions = {}): Promise<CommandResult> {
    return this.command({ command: 'claim', gameId: id, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/claim', { params: { path: { id }, header } }),
    );
  }

  /** For an admin. */
  award(id: string, { idempotencyKey, ...body }: Body<'AwardDto'>): Promise<CommandResult> {
    return this.command({ command: 'award', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/award', { params: { path: { id }, header }, body }),
    );
  }

  /** For an admin. */
  void(id: string, { idempotencyKey, ...body }: Body<'VoidDto'> = {}): Promise<CommandResult> {
    return this.command({ command: 'void', gameId: id, body, idempotencyKey }, (http, header) =>
      http.POST('/v1/games/{id}/void', { params: { path: { id }, header }, body }),
    );
  }

  /** The state now, or at a ply or a version. */
  get(id: string, query: QueryOf<'getGame'> = {}): Promise<GameState> {
    const params = { path: { id }, query };
    return this.connection.call((http) => http.GET('/v1/games/{id}', { params }), {
      expect: 'seats',
    }) as Promise<GameState>;
  }

  /** The cells and the legal moves, in one form for every game type: now, or at a ply or a version. */
  board(id: string, query: QueryOf<'getBoard'> = {}): Promise<Schemas['BoardDto']> {
    const params = { path: { id }, query };
    return this.connection.call((http) => http.GET('/v1/games/{id}/board', { params }), { expect: 'cells' });
  }

  /** A picture of the game as SVG text: now, or at a ply or a version. */
  picture(id: string, query: QueryOf<'getPicture'> = {}): Promise<string> {
    const params = { path: { id }, query };
    return this.connection.call((http) => http.GET('/v1/games/{id}/board.svg', { params, parseAs: 'text' }));
  }

  rules(id: string): Promise<Schemas['GameRulesDto']> {
    return this.connection.call((http) => http.GET('/v1/games/{id}/rules', { params: { path: { id } } }), {
      expect: 'rules',
    });
  }

  /** The game's rematch, or why you cannot offer one. */
  getRematch(id: string): Promise<RematchStatus> {
    return this.connection.call((http) => http.GET('/v1/games/{id}/rematch', { params: { path: { id } } }), {
      expect: 'state',
    }) as Promise<RematchStatus>;
  }

  /** What `getRematch` gives, now and whenever it changes. */
  watchRematch(id: string, options?: LiveOptions): AsyncGenerator<RematchStatus> {
    return watch(this.connection, 'rematch', { id }, (connection) => new Games(connection).getRematch(id), options);
  }

  /** The events after a version, with their states. */
  async events(id: string, after = 0): Promise<GameEvent[]> {
    const params = { path: { id }, query: { after, include: 'state' as const } };
    const { events } = await this.connection.call((http) => http.GET('/v1/games/{id}/events', { params }), {
      expect: 'events',
    });
    return events as GameEvent[];
  }

  async history(id: string): Promise<GameHistory> {
    return new GameHistory(await this.events(id));
  }

  /** Every event, once and in order, up to GameEnded. It retries through any outage, and throws only a refusal. */
  follow<Included extends Include = 'state'>(
    id: string,
    options: FollowOptions<Included> = {},
  ): AsyncGenerator<FollowedEvent[Included]> {
    return follow(this.connection, id, options);
  }

  /** One page of the lobby, now and whenever it changes. */
  watch(query: QueryOf<'listGames'> = {}, options?: LiveOptions): AsyncGenerator<Schemas['GamePageDto']> {
    return watch(this.connection, 'games', query, (connection) => new Games(connection).page(query), options);
  }

  /** One page of the lobby. */
  page(query: QueryOf<'listGames'> = {}): Promise<Schemas['GamePageDto']> {
    return this.connection.call((http) => http.GET('/v1/games', { params: { query } }), { expect: 'games' });
  }

  /** Every game that matches, newest first. A page is fetched when it is reached, and `limit` is its size. */
  async *list(filter: QueryOf<'listGames'> = {}): AsyncGenerator<GameSummary> {
    let after: string | null | undefined = filter.after;
    while (after !== null) {
      const page = await this.page({ ...filter, after });
      yield* page.games as GameSummary[];
      after = page.next;
    }
  }

  /** The key is chosen once, so that every try is the same command. */
  private command(
    command: SocketCommand,
    send: (http: Http, header: Header) => CommandResponse,
  ): Promise<CommandResult> {
    const idempotencyKey = command.idempotencyKey ?? randomKey();
    const header = { 'Idempotency-Key': idempotencyKey };
    return this.connection.call((http) => send(http, header), COMMAND, {
      ...command,
      idempotencyKey,
    }) as Promise<CommandResult>;
  }
}
