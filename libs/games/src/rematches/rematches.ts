import { Injectable } from '@nestjs/common';
import { findBot } from '@outflank/bots';
import { EventStore, type Idempotency } from '@outflank/event-store';
import { Players } from '@outflank/identity';
import { Refused, rematchRefusal, type Actor, type Game, type Rematch, type Rules } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { gameIdOf } from '../game-stream';
import { Games } from '../games';
import { playerIdsOf } from '../player-ids';
import { RulesLoader } from '../rules-loader';
import { stakesOf, tagsFor } from '../stakes/stakes';

/** Each offer that was called off adds to the cost of finding the current one. */
const MAX_OFFERS = 10;

/** A game's rematch, or else how many offers of one were called off. */
export type FoundRematch =
  | { readonly kind: 'found'; readonly id: string; readonly game: Game }
  | { readonly kind: 'none'; readonly calledOff: number };

/** The log stores a key only once, so all who make the same offer make one game, and the key finds that game. */
export const offerKey = (gameId: string, calledOff: number): Idempotency => ({
  scope: `rematch/${gameId}`,
  key: String(calledOff),
  request: '',
});

export const playedIn = ({ players }: Game, actor: Actor): boolean =>
  actor !== null && playerIdsOf(Object.values(players)).includes(actor);

/** Finds a game's rematch in the log, and gathers what a new one needs. */
@Injectable()
export class Rematches {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly players: Players,
    private readonly variants: Variants,
    private readonly rulesLoader: RulesLoader,
  ) {}

  /** An offer that ended before its start was called off, and makes way for another. */
  async find(gameId: string): Promise<FoundRematch> {
    for (let calledOff = 0; ; calledOff++) {
      const offer = await this.store.findCommand(offerKey(gameId, calledOff));
      const id = offer?.kind === 'duplicate' ? gameIdOf(offer.events[0]?.stream ?? '') : null;
      if (id === null) return { kind: 'none', calledOff };
      const { state: game } = await this.games.current(id);
      if (game.status === 'waiting' || game.position !== null) return { kind: 'found', id, game };
    }
  }

  /** Throws Refused if no rematch can be offered. */
  async prepare(
    request: Pick<Rematch, 'actor' | 'gameId' | 'previous'>,
    calledOff: number,
  ): Promise<{ command: Rematch; rules: Rules }> {
    const { setup, players } = request.previous;
    const occupants = Object.values(players);
    const people = playerIdsOf(occupants);
    const [rules, names, variant] = await Promise.all([
      this.rulesLoader.rulesOf(setup),
      this.players.names(people),
      setup.variant.name === null ? null : this.variants.get(setup.variant.name),
    ]);
    const playerErased = people.some((id) => !names.get(id));
    const command = { ...request, type: 'Rematch', retired: variant?.retired ?? false, playerErased } as const;
    const refusal = rematchRefusal(command);
    if (refusal) throw new Refused(refusal);
    if (calledOff >= MAX_OFFERS) {
      const detail = `The rematch has been called off ${MAX_OFFERS} times. Create a new game instead.`;
      throw new Refused({ code: 'rematch-not-allowed', detail });
    }
    const bots = occupants.flatMap((occupant) => (occupant?.bot ? findBot(rules.gameType, occupant.bot.id) : []));
    const botVersions = Object.fromEntries(bots.map(({ id, version }) => [id, version]));
    const tags = tagsFor({ rated: stakesOf(setup).rated });
    return { command: { ...command, tags, botVersions }, rules };
  }
}
