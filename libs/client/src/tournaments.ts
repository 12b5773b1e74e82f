import type { Connection, Http } from './connection';
import { downloaded, type ExportedGame } from './files';
import { randomKey, type CommandOptions } from './games';
import type { LiveOptions } from './live';
import type { QueryOf, Schemas, Tournament } from './types';
import { watch } from './watch';

type Body<Name extends keyof Schemas> = Schemas[Name] & CommandOptions;
type Header = Record<'Idempotency-Key', string>;

/** Every command answers with the whole tournament. */
export class Tournaments {
  constructor(private readonly connection: Connection) {}

  /** For an admin or a player with a login, who becomes its organiser. */
  create({ idempotencyKey, ...body }: Body<'CreateTournamentDto'>): Promise<Tournament> {
    return this.command(idempotencyKey, (http, header) => http.POST('/v1/tournaments', { params: { header }, body }));
  }

  enter(id: string, { idempotencyKey }: CommandOptions = {}): Promise<Tournament> {
    return this.command(idempotencyKey, (http, header) =>
      http.POST('/v1/tournaments/{id}/entries', { params: { path: { id }, header } }),
    );
  }

  /** The organiser may name another player. */
  withdraw(id: string, playerId = 'me', { idempotencyKey }: CommandOptions = {}): Promise<Tournament> {
    return this.command(idempotencyKey, (http, header) =>
      http.DELETE('/v1/tournaments/{id}/entries/{playerId}', { params: { path: { id, playerId }, header } }),
    );
  }

  /** For the organiser: pairs the next round. */
  pair(id: string, { idempotencyKey, ...body }: Body<'PairRoundDto'> = {}): Promise<Tournament> {
    return this.command(idempotencyKey, (http, header) =>
      http.POST('/v1/tournaments/{id}/rounds', { params: { path: { id }, header }, body }),
    );
  }

  /** For the organiser: a forfeit, or a result in place of the game's own. */
  setResult(id: string, gameId: string, { idempotencyKey, ...body }: Body<'SetResultDto'>): Promise<Tournament> {
    return this.command(idempotencyKey, (http, header) =>
      http.PUT('/v1/tournaments/{id}/games/{gameId}/result', { params: { path: { id, gameId }, header }, body }),
    );
  }

  /** For the organiser: ends it early. */
  end(id: string, { idempotencyKey }: CommandOptions = {}): Promise<Tournament> {
    return this.command(idempotencyKey, (http, header) =>
      http.POST('/v1/tournaments/{id}/end', { params: { path: { id }, header } }),
    );
  }

  get(id: string): Promise<Tournament> {
    return this.connection.call((http) => http.GET('/v1/tournaments/{id}', { params: { path: { id } } }), {
      expect: 'standings',
    });
  }

  /** One page, newest first. */
  page(query: QueryOf<'listTournaments'> = {}): Promise<Schemas['TournamentPageDto']> {
    return this.connection.call((http) => http.GET('/v1/tournaments', { params: { query } }), {
      expect: 'tournaments',
    });
  }

  /** The tournament, now and whenever it changes. */
  watch(id: string, options?: LiveOptions): AsyncGenerator<Tournament> {
    return watch(this.connection, 'tournament', { id }, (connection) => new Tournaments(connection).get(id), options);
  }

  /** One page, now and whenever it changes. */
  watchList(
    query: QueryOf<'listTournaments'> = {},
    options?: LiveOptions,
  ): AsyncGenerator<Schemas['TournamentPageDto']> {
    return watch(
      this.connection,
      'tournaments',
      query,
      (connection) => new Tournaments(connection).page(query),
      options,
    );
  }

  /** Each format that holds several games, with whether it can hold these. */
  formats(id: string): Promise<Schemas['GameFormatListDto']> {
    return this.connection.call((http) => http.GET('/v1/tournaments/{id}/formats', { params: { path: { id } } }), {
      expect: 'formats',
    });
  }

  /** The games that were played, as one file. */
  export(id: string, format?: string): Promise<ExportedGame> {
    const params = { path: { id }, query: { format } };
    return this.connection.call<ExportedGame>(
      (http) => http.GET('/v1/tournaments/{id}/export', { params, parseAs: 'text' }).then(downloaded),
      { expect: 'text' },
    );
  }

  /** The key is chosen once, so that every try is the same command. */
  private command(
    key: string | undefined,
    send: (http: Http, header: Header) => Promise<{ data?: Tournament; response: Response }>,
  ): Promise<Tournament> {
    const header = { 'Idempotency-Key': key ?? randomKey() };
    return this.connection.call((http) => send(http, header), { expect: 'standings' });
  }
}
