import type { Connection } from './connection';
import type { Schemas } from './types';

export class Bots {
  constructor(private readonly connection: Connection) {}

  list(): Promise<Schemas['BotListDto']> {
    return this.connection.call((http) => http.GET('/v1/bots'), { expect: 'bots' });
  }

  /** A bot's move in a stored game, or after some moves of a variant. */
  hint(body: Schemas['QuestionDto']): Promise<Schemas['HintDto']> {
    return this.connection.call((http) => http.POST('/v1/hints', { body }), { expect: 'move' });
  }

  review(id: string): Promise<Schemas['ReviewDto']> {
    return this.connection.call((http) => http.GET('/v1/games/{id}/review', { params: { path: { id } } }), {
      expect: 'plies',
    });
  }
}
