import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { NewEvent } from '@outflank/event-store';
import { Catalogue, Match, Refused, type Variant, type WrittenRules } from '@outflank/rules';
import { DEFAULT_VARIANT, resolveDefinition, Variants } from '@outflank/variants';
import { stateOf, type GameState } from '../game-state';
import { Rulebook } from '../rulebook';
import { newSeed } from '../seed';
import { TimeSlices } from '../time-slices';

export const PREVIEW_BUDGET_MS = Symbol('preview budget');

export interface Scenario {
  readonly variant?: string;
  /** A variant that is not published, in place of `variant`. */
  readonly definition?: object;
  /** These may set any module. */
  readonly rules?: WrittenRules;
  /** Each a move, or `pass`. */
  readonly moves?: readonly string[];
  readonly seed?: number;
}

/** An event that was never stored. */
export interface PreviewEvent extends NewEvent {
  readonly sequence: null;
  readonly stream: null;
  readonly version: number;
  readonly at: null;
  readonly command: { readonly type: string; readonly actor: null };
}

export interface Previewed {
  readonly events: PreviewEvent[];
  readonly state: GameState;
  /** Send it again for the same draws. */
  readonly seed: number;
}

export class Preview extends Query<Previewed> {
  constructor(readonly scenario: Scenario) {
    super();
  }
}

@QueryHandler(Preview)
export class PreviewHandler implements IQueryHandler<Preview> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
    private readonly rulebook: Rulebook,
    @Inject(PREVIEW_BUDGET_MS) private readonly budgetMs: number,
  ) {}

  async execute({ scenario }: Preview): Promise<Previewed> {
    const { rules: overrides, moves = [], seed = newSeed() } = scenario;
    const { variant, revision } = await this.variantOf(scenario);
    const slices = new TimeSlices();
    let match = Match.start(this.catalogue, variant, { revision, overrides, seed });
    for (const move of moves) {
      if (slices.spentMs > this.budgetMs) throw overBudget(match.game.ply + 1);
      await slices.giveWay();
      match = match.play(move);
    }
    const { game, rules } = match;
    const state = stateOf(game, { id: null, label: null, names: new Map(), gameType: rules.gameType, rules });
    return { events: this.eventsOf(match), state, seed };
  }

  private async variantOf({
    variant = DEFAULT_VARIANT,
    definition,
  }: Scenario): Promise<{ variant: Variant; revision: number | null }> {
    if (definition)
      return { variant: await resolveDefinition(definition, this.catalogue, this.variants), revision: null };
    const { latest } = await this.variants.get(variant);
    return { variant: latest, revision: latest.revision };
  }

  private eventsOf({ steps }: Match): PreviewEvent[] {
    let version = 0;
    return steps.flatMap(({ last: { type, events } }) =>
      this.rulebook.versioned(events).map((event) => ({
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

function overBudget(ply: number): Refused {
  const detail = `This preview ran out of time at ply ${ply}. Send fewer moves, or simpler rules.`;
  return new Refused({ code: 'too-large', detail, fields: { ply } });
}
