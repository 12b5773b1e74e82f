import { Injectable } from '@nestjs/common';
import { publicEvent, type PublicEvent, type StoredEvent } from '@outflank/event-store';
import { AddedNameTables, GameLabels, Players } from '@outflank/identity';
import {
  gameStateOf,
  withAddedNames,
  type BoardData,
  type Game,
  type GameState,
  type StateContext,
} from '@outflank/rules';
import { AnswersCache } from './answers-cache';
import { playerIdsOf } from './player-ids';
import { RulesLoader } from './rules-loader';
import { stakesOf, type Stakes } from './stakes/stakes';

export const storedStateOf = (game: Game, context: StateContext): GameState & Stakes =>
  Object.assign(gameStateOf(game, context), stakesOf(game.setup));

export interface GameEventView extends PublicEvent {
  /** On a command's last event, where states were asked for. */
  readonly state?: GameState;
}

/** Turns a game's next events, in order, into their public form. */
export type EventPresenter = (event: StoredEvent) => Promise<GameEventView>;

/** Joins a game to what is kept out of the log: its label and its players' names. */
@Injectable()
export class GameStates {
  private readonly answers = new AnswersCache();

  constructor(
    private readonly rulesLoader: RulesLoader,
    private readonly players: Players,
    private readonly labels: GameLabels,
    private readonly addedNames: AddedNameTables,
  ) {}

  async of(id: string, game: Game): Promise<GameState> {
    return storedStateOf(game, this.cachedContextOf(id, game) ?? (await this.contextOf(id, game)));
  }

  async contextOf(id: string, game: Game): Promise<StateContext> {
    const cached = this.cachedContextOf(id, game);
    if (cached) return cached;
    const added = await this.addedNames.of(id, game);
    const [label, names, rules] = await Promise.all([
      this.labels.get(id),
      this.players.profiles(playerIdsOf(Object.values(withAddedNames(game, added).players))),
      this.rulesLoader.rulesIfLoaded(game.setup),
    ]);
    const gameType = this.rulesLoader.gameTypeOf(game.setup);
    return { id, label, names, added, gameType, answers: this.answers.of(game, gameType, rules) };
  }

  /** Gives the state at any point up to `latest`, with the names looked up once. */
  async upTo(id: string, latest: Game): Promise<(game: Game) => GameState> {
    const [context, rules] = await Promise.all([
      this.contextOf(id, latest),
      this.rulesLoader.rulesIfLoaded(latest.setup),
    ]);
    return (game) => storedStateOf(game, { ...context, answers: this.answers.of(game, context.gameType, rules) });
  }

  /** Null until the start. */
  async boardOf(game: Game): Promise<BoardData | null> {
    const rules = await this.rulesLoader.rulesIfLoaded(game.setup);
    return this.answers.boardOf(game, this.rulesLoader.gameTypeOf(game.setup), rules);
  }

  /** For the events that follow `past`. Without states, it works even if the game type is not loaded. */
  presenter(id: string, past: readonly StoredEvent[], withStates: boolean): EventPresenter {
    if (!withStates) return (event) => Promise.resolve(publicEvent(event));
    let game = past.length > 0 ? this.rulesLoader.replay(null, past) : null;
    return async (event) => {
      game = this.rulesLoader.replay(game, [event]);
      return event.endsCommand ? { ...publicEvent(event), state: await this.of(id, game) } : publicEvent(event);
    };
  }

  /** Undefined unless all is at hand, as it is for a game in play. An imported game may have added names. */
  private cachedContextOf(id: string, game: Game): StateContext | undefined {
    if (game.setup.source) return undefined;
    const label = this.labels.cached(id);
    const names = this.players.cachedProfiles(playerIdsOf(Object.values(game.players)));
    const rules = this.rulesLoader.cachedRulesOf(game.setup);
    if (label === undefined || !names || !rules) return undefined;
    const gameType = this.rulesLoader.gameTypeOf(game.setup);
    return { id, label, names, added: undefined, gameType, answers: this.answers.of(game, gameType, rules) };
  }
}
