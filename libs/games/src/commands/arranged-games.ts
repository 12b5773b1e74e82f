import { Inject, Injectable } from '@nestjs/common';
import { EventStore } from '@outflank/event-store';
import { Catalogue, createGame, Refused } from '@outflank/rules';
import type { Accepted, Rules, Seat, WrittenRules } from '@outflank/rules';
import type { Revision } from '@outflank/variants';
import { IdleTime } from '../clocks/idle-time';
import { gameStream } from '../game-stream';
import { Games } from '../games';
import { pluginsOf } from '../plugins/plugin-names';
import { RulesLoader } from '../rules-loader';
import { newSeed } from '../seed';
import { GAME_SETTINGS, type GameSettings } from '../settings';
import { requireRatedRules } from '../stakes/rated-rules';
import { tagsFor, type Stakes } from '../stakes/stakes';
import { kernelOptions, type NewGameOptions } from './new-games';
import { ServerCommands } from './server-commands';

export interface ArrangedRules extends Partial<Pick<Stakes, 'rated'>> {
  readonly variant: Revision;
  readonly overrides?: WrittenRules | undefined;
}

export interface ArrangedGame extends ArrangedRules, Partial<Stakes>, Omit<NewGameOptions, 'seat'> {
  readonly id: string;
  /** A player for every seat. */
  readonly reserved: Readonly<Record<Seat, string>>;
}

/** Games that the server makes for players whom it has paired. They have no creator, so no bot can be seated. */
@Injectable()
export class ArrangedGames {
  constructor(
    private readonly store: EventStore,
    private readonly catalogue: Catalogue,
    private readonly games: Games,
    private readonly rulesLoader: RulesLoader,
    private readonly serverCommands: ServerCommands,
    private readonly idleTime: IdleTime,
    @Inject(GAME_SETTINGS) private readonly settings: GameSettings,
  ) {}

  /** The rules that such a game would have. Throws Refused if none could be made. */
  check(rules: ArrangedRules): Rules {
    return this.decide({ ...rules, reserved: {} }).rules;
  }

  /** Does nothing if a game has the id. The variant may have been retired since it was chosen. */
  async create(arranged: ArrangedGame): Promise<void> {
    const { events, game } = this.decide(arranged);
    const result = await this.store.append({
      stream: gameStream(arranged.id),
      expectedVersion: 0,
      command: { type: 'CreateGame', actor: null },
      events: this.rulesLoader.versioned(game.setup, events),
    });
    if (result.kind === 'appended') this.games.appended(null, result.events, game);
  }

  /** False for a private server, which must leave timed work to others. */
  get hostsPlay(): boolean {
    return this.settings.hostsPlay;
  }

  /** When a wait for a game's players will have lasted this long, not counting outages. Null if it has. */
  async waitEndsAt(id: string, since: string, ms: number): Promise<Date | null> {
    if (!this.hostsPlay) return new Date(Date.parse(since) + ms);
    const { setup } = (this.games.cached(id) ?? (await this.games.current(id))).state;
    return this.idleTime.endOfWait(since, ms, pluginsOf(this.catalogue, setup));
  }

  /** Ends a waiting game with no result. False if it has started. */
  async callOff(id: string, reason: 'abandoned' | 'expired' | 'called-off' = 'abandoned'): Promise<boolean> {
    for (;;) {
      const game = await this.games.current(id);
      if (game.state.status !== 'waiting') return game.state.position === null;
      await this.serverCommands.abort(game, reason);
    }
  }

  /** Ends a game with no result, even if it has started. */
  async stop(id: string): Promise<void> {
    for (;;) {
      const game = await this.games.current(id);
      if (game.state.status === 'ended') return;
      await this.serverCommands.abort(game, 'called-off');
    }
  }

  private decide(arranged: Omit<ArrangedGame, 'id'>): Accepted & { readonly rules: Rules } {
    const { variant, overrides, reserved, rated } = arranged;
    if (rated) requireRatedRules(overrides);
    const command = {
      type: 'CreateGame',
      actor: null,
      variant,
      revision: variant.revision,
      overrides,
      reserved,
    } as const;
    const options = { ...kernelOptions(arranged), tags: tagsFor(arranged) };
    const creation = createGame({ ...command, ...options }, this.catalogue, { seed: newSeed() });
    if (!creation.ok) throw new Refused(creation.refusal);
    return creation;
  }
}
