import type { Connection } from './connection';
import type { Schemas } from './types';

/** Tries rules out, and stores nothing. All of it needs an admin's token. */
export class Trials {
  constructor(private readonly connection: Connection) {}

  /** Plays moves, and says what each rule did. A move that is refused ends the trial, and is no error. */
  play(body: Schemas['TrialGameDto']): Promise<Schemas['TrialDto']> {
    return this.connection.call((http) => http.POST('/v1/trials', { body }), { expect: 'steps' });
  }

  /** Random moves that lead on from a trial, to its end or until a rule acts. */
  playOn(body: Schemas['PlayOnDto']): Promise<Schemas['FurtherMovesDto']> {
    return this.connection.call((http) => http.POST('/v1/trials/moves', { body }), { expect: 'moves' });
  }

  /** What an expression comes to in a trial's last position. */
  values(body: Schemas['ExpressionDto']): Promise<Schemas['ExpressionValuesDto']> {
    return this.connection.call((http) => http.POST('/v1/trials/values', { body }), { expect: 'parts' });
  }

  /** A trial's moves and outcome, written as an example of a rule. */
  example(body: Schemas['NewExampleDto']): Promise<Schemas['WrittenExampleDto']> {
    return this.connection.call((http) => http.POST('/v1/trials/examples', { body }), { expect: 'example' });
  }

  /** The quick part of a check: whether the rules can be played, and how each example goes. */
  checkExamples(definition: Readonly<Record<string, unknown>>): Promise<Schemas['ExampleCheckDto']> {
    return this.connection.call((http) => http.POST('/v1/example-checks', { body: { definition } }), {
      expect: 'examples',
    });
  }
}
