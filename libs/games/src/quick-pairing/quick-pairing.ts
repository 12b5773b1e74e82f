import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { quote, Refused, sameJson, type GameState, type Seat } from '@outflank/rules';
import { DEFAULT_VARIANT, Variants } from '@outflank/variants';
import { ArrangedGames } from '../commands/arranged-games';
import { GameStates } from '../game-states';
import { newGameId } from '../game-stream';
import { RatedSeats } from '../stakes/rated-seats';
import { PairedGames } from './paired-games';
import { overridesOf, type Seek, type TimeControl, type WaitingSeek } from './seek';
import { Seeks, type Seating } from './seeks';

export interface SeekRequest {
  readonly variant?: string;
  /** The parameters of the module `clock`. */
  readonly clock?: object | null;
  readonly rated?: boolean;
}

export type SeekStatus =
  | { readonly status: 'waiting' | 'none'; readonly state: null }
  | { readonly status: 'paired'; readonly state: GameState };

const NONE = { status: 'none', state: null } as const;

function drawSeats(seats: readonly Seat[], playerIds: readonly string[]): Record<Seat, string> {
  const left = [...playerIds];
  return Object.fromEntries(seats.flatMap((seat) => left.splice(randomInt(left.length), 1).map((id) => [seat, id])));
}

/** Finds opponents for players who want the same variant, clock and rating. */
@Injectable()
export class QuickPairing {
  constructor(
    private readonly variants: Variants,
    private readonly arranged: ArrangedGames,
    private readonly ratedSeats: RatedSeats,
    private readonly seeks: Seeks,
    private readonly pairedGames: PairedGames,
    private readonly states: GameStates,
  ) {}

  /** Replaces the player's seek. One that has just been paired gives its game instead, unless that is over. */
  async seek(playerId: string, request: SeekRequest): Promise<SeekStatus> {
    if (request.rated) await this.ratedSeats.requireLogin(playerId);
    const before = await this.seeks.find(playerId);
    const fresh = await this.freshGameOf(before);
    if (fresh) return fresh;
    const isNewlyPaired = (present: Seek | null): boolean =>
      !!present?.pairing && present.pairing.gameId !== before?.pairing?.gameId;
    return this.statusOf(await this.seeks.enter(playerId, await this.seatingFor(request), isNewlyPaired));
  }

  /** Never makes a seek, so it cannot undo a cancel. It pairs too, since a new revision may have fewer seats. */
  async renew(playerId: string): Promise<SeekStatus> {
    const seek = await this.seeks.find(playerId);
    if (!seek || seek.pairing) return this.statusOf(seek);
    let seating: Seating;
    try {
      seating = await this.seatingFor(seek.pool);
    } catch (error) {
      const paired = error instanceof Refused && (await this.seeks.cancel(playerId));
      if (paired) return this.statusOf(paired);
      throw error;
    }
    const hasChanged = (present: Seek | null): boolean =>
      present?.pairing !== null || !sameJson(present.pool, seek.pool);
    return this.statusOf(await this.seeks.enter(playerId, seating, hasChanged));
  }

  /** Gives the game if the pairing was first. */
  async cancel(playerId: string): Promise<SeekStatus> {
    return (await this.freshGameOf(await this.seeks.cancel(playerId))) ?? NONE;
  }

  waiting(): Promise<WaitingSeek[]> {
    return this.seeks.waiting();
  }

  private async freshGameOf(seek: Seek | null): Promise<SeekStatus | null> {
    const answer = seek?.isLive ? await this.statusOf(seek) : NONE;
    return answer.state && answer.state.status !== 'ended' ? answer : null;
  }

  private async statusOf(seek: Seek | null): Promise<SeekStatus> {
    if (!seek) return NONE;
    if (!seek.pairing) return { status: 'waiting', state: null };
    const game = await this.pairedGames.start(seek.pool, seek.pairing);
    return { status: 'paired', state: await this.states.of(seek.pairing.gameId, game) };
  }

  private async seatingFor(request: SeekRequest): Promise<Seating> {
    const { variant = DEFAULT_VARIANT, rated = false } = request;
    const { latest, retired } = await this.variants.get(variant);
    if (retired)
      throw new Refused({
        code: 'variant-retired',
        detail: `The variant ${quote(variant)} is retired. Choose another.`,
      });
    const { seats, resolved } = this.arranged.check({ variant: latest, overrides: overridesOf(request), rated });
    // With its defaults filled in, so that all ways of asking for one clock share a pool.
    const isOwnClock =
      !request.clock || sameJson(resolved.rules.clock, this.arranged.check({ variant: latest }).resolved.rules.clock);
    const clock = isOwnClock ? null : (resolved.rules.clock as TimeControl);
    return {
      pool: { variant, clock, rated },
      seatCount: seats.length,
      pair: (ids) => ({ gameId: newGameId(), revision: latest.revision, reserved: drawSeats(seats, ids) }),
    };
  }
}
