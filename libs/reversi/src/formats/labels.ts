import type { PlayedGame } from '@outflank/records';
import { escaped, printable, unescaped } from '@outflank/safe-text';

const ESCAPES_ON = '1';

/**
 * A game's metadata for a writer, each value as one line of printable text, and empty where it is not known.
 *
 * PGN, GGF and SGF have no way to write a hidden character, so a game with one gets `\uXXXX`, and says so in `escapes`.
 * Only such a game is unescaped when it is read: names are part of a game's key, so other files must read as written.
 */
export function labelsOf({ players, playedOn, game, tournament }: PlayedGame) {
  const { source } = game.setup;
  const tournamentName = tournament?.name ?? source?.tournament;
  const texts = [players.black, players.white, source?.site, tournamentName, playedOn];
  const hasEscapes = texts.some((text) => text && printable(text) !== text);
  const line = (value?: string | number | null): string => {
    const text = String(value ?? '');
    return (hasEscapes ? printable(text.replace(/\\(?=u)/gi, escaped)) : text).replace(/\s+/g, ' ');
  };
  return {
    black: line(players.black),
    white: line(players.white),
    blackRating: line(source?.ratings.black),
    whiteRating: line(source?.ratings.white),
    site: line(source?.site),
    tournament: line(tournamentName),
    round: line(tournament?.round),
    playedOn: line(playedOn),
    opening: line(source?.opening),
    escapes: hasEscapes ? ESCAPES_ON : '',
  };
}

/** A value as it was before `labelsOf`, given what its game has for `escapes`. */
export const parseLabel = (written: string, escapes: string | undefined): string =>
  escapes === ESCAPES_ON ? unescaped(written) : written;
