/** A real question, with the query that answers it. */
export interface ExampleQuery {
  readonly id: string;
  readonly title: string;
  /** How to read the answer, and then what it does not show. */
  readonly about: string;
  readonly sql: string;
}

/** The counted games of Reversi on the usual board. The two variants differ only in the score. */
export const USUAL_GAMES = "counted AND variant IN ('standard', 'tournament')";
