/** The counted games of Reversi on the usual board. The two variants differ only in the score. */
export const USUAL_GAMES = "counted AND variant IN ('standard', 'tournament')";
