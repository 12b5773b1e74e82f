import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { NewEvent } from '@outflank/event-store';
import { unstoredStateOf, type GameState, type RecordedCommand, type Setup } from '@outflank/rules';
import type { Requester } from '../bots/bot-threads';
import { RulesLoader } from '../rules-loader';
import { stakesOf } from '../stakes/stakes';
import { PreviewRunner, type PreviewRequest } from '../preview-runner';

/** An event that was never stored. */
export interface PreviewEvent extends NewEvent {
  readonly sequence: null;
  readonly stream: null;
  readonly version: number;
  readonly at: null;
  readonly command: { readonly type: string; readonly actor: null };
}

export interface PreviewResult {
  readonly events: PreviewEvent[];
  readonly state: GameState;
  /** Send it again for the same draws. */
  readonly seed: number;
}

export class Preview extends Query<PreviewResult> {
  constructor(
    readonly request: PreviewRequest,
    readonly requester: Requester,
    /** An admin's rules may be of any size. */
    readonly byAdmin = false,
  ) {
    super();
  }
}

@QueryHandler(Preview)
export class PreviewHandler implements IQueryHandler<Preview> {
  constructor(
    private readonly previews: PreviewRunner,
    private readonly rulesLoader: RulesLoader,
  ) {}

  async execute({ request, requester, byAdmin }: Preview): Promise<PreviewResult> {
    const { commands, answers, game, rules, seed } = await this.previews.play(request, requester, byAdmin);
    const state = { ...unstoredStateOf(game, rules, answers), ...stakesOf(game.setup) };
    return { events: this.eventsOf(game.setup, commands), state, seed };
  }

  private eventsOf(setup: Setup, commands: readonly RecordedCommand[]): PreviewEvent[] {
    let version = 0;
    return commands.flatMap(({ type, events }) =>
      this.rulesLoader.versioned(setup, events).map((event) => ({
        sequence: null,
        stream: null,
        version: ++version,
        ...event,
        at: null,
        command: { type, actor: null },
      })),
    );
  }
}
