import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { FORMATS } from '@outflank/records';
import { Catalogue, composeRules, ENGINE, POSITION_KEYS, resolveVariant, RULE_LANGUAGE, TRIALS } from '@outflank/rules';
import type { GameType, Seat } from '@outflank/rules';
import { Variants } from '../variants';

/** What not every game type has. */
export interface GameTypeOffers {
  readonly dataRules: boolean;
  readonly trials: boolean;
  readonly reviews: boolean;
  readonly positionSearch: boolean;
  /** Its own, besides `json`. */
  readonly formats: readonly string[];
}

export interface GameTypeDescription {
  readonly id: string;
  readonly version: number;
  readonly title: string;
  readonly summary: string | null;
  /** Where no module changes them. */
  readonly seats: readonly Seat[];
  /** The name of its first built-in variant, which is the plain game. Null if another game's variant has the name. */
  readonly variant: string | null;
  readonly hasSkin: boolean;
  readonly offers: GameTypeOffers;
}

export interface GameTypeList {
  readonly gameTypes: GameTypeDescription[];
}

export class ListGameTypes extends Query<GameTypeList> {}

@QueryHandler(ListGameTypes)
export class ListGameTypesHandler implements IQueryHandler<ListGameTypes> {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
  ) {}

  async execute(): Promise<GameTypeList> {
    const gameTypes = [];
    for (const gameType of this.catalogue.gameTypes) gameTypes.push(await this.describe(gameType));
    return { gameTypes };
  }

  private async describe(gameType: GameType): Promise<GameTypeDescription> {
    const { id, version, title, summary = null, hasSkin = false, variants } = gameType;
    const bare = resolveVariant(this.catalogue, { gameType: id }, new Map());
    const seats = bare.ok ? composeRules(this.catalogue, bare.value.resolved).seats : [];
    const offers = {
      dataRules: RULE_LANGUAGE.of(gameType) !== undefined,
      trials: TRIALS.of(gameType) !== undefined,
      reviews: ENGINE.of(gameType)?.review !== undefined,
      positionSearch: POSITION_KEYS.of(gameType) !== undefined,
      formats: (FORMATS.of(gameType) ?? []).map((format) => format.id),
    };
    const plain = (await this.variants.find(variants[0]?.name ?? ''))?.latest;
    const variant = plain?.resolved.gameType === id ? plain.name : null;
    return { id, version, title, summary, seats, variant, hasSkin, offers };
  }
}
