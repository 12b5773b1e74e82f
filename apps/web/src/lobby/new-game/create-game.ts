import type { GameState } from '@outflank/client';
import { firstMoveSecondsFor } from '../../game/first-move';
import { fillSeats, type SeatFiller } from '../../game/seating';
import { asPlayer } from '../../session/player';
import { ANY_SIDE, type Choices, type WrittenRules } from '../choices';

export interface NewGame extends Pick<Choices, 'variant' | 'opponent' | 'side'> {
  readonly rules: WrittenRules;
  readonly bot: string | undefined;
  readonly label: string;
  /** Whether a game for a friend is open to anyone. No other game is. */
  readonly isListed: boolean;
  readonly isRated: boolean;
}

export const sideAmong = (seats: readonly string[], side: string | null): string | undefined =>
  [...seats, ANY_SIDE].find((each) => each === side) ?? seats[0];

/** Gives the id of the game, in which every seat but a friend's is taken. */
export function createGame(game: NewGame, start: Pick<GameState, 'seats' | 'clock'>): Promise<string> {
  const seats = Object.keys(start.seats);
  const { variant, rules, opponent, bot, label } = game;
  const side = sideAmong(seats, game.side);
  const seat = side === ANY_SIDE ? seats[Math.floor(Math.random() * seats.length)] : side;
  const other: SeatFiller = opponent === 'self' ? 'me' : opponent === 'bot' && bot ? { bot } : null;
  return asPlayer(async (client) => {
    const created = await client.games.create({
      variant,
      rules,
      seat,
      name: label.trim() || undefined,
      listed: opponent === 'friend' && game.isListed,
      rated: game.isRated,
      firstMoveSeconds: firstMoveSecondsFor(start),
    });
    const { id } = created.state;
    try {
      await fillSeats(client, created, () => other);
    } catch (error) {
      // A game that its creator never saw should not be left waiting.
      await client.games.leave(id, { seat }).catch(() => undefined);
      throw error;
    }
    return id;
  });
}
