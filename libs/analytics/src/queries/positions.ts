import { Injectable } from '@nestjs/common';
import { TimeSlices } from '@outflank/games';
import {
  Catalogue,
  composeRules,
  Match,
  PASS,
  POSITION_KEYS,
  quote,
  Refused,
  RulesUnavailable,
  sameJson,
  seedIn,
} from '@outflank/rules';
import type { GameType, KernelSlots, PositionKeys, ListedSource } from '@outflank/rules';
import { revisionOf, Variants, type Revision } from '@outflank/variants';
import { KeyMaker } from '../position-scope';

export interface VariantParams {
  /** By default, the game type's usual variants. */
  readonly variant?: readonly string[];
  /** By default, each variant's latest. */
  readonly revision?: number;
}

export interface ExplorerParams extends VariantParams {
  readonly moves?: string;
  /** Only the games whose first moves were given from this list. */
  readonly opening?: ListedSource['opening'];
}

/** The variants that a query covers. */
export interface VariantSet {
  readonly gameType: GameType;
  readonly keys: PositionKeys;
  /** Moves are played under this one. */
  readonly first: Revision;
  /** Those of `first`. */
  readonly slots: () => KernelSlots;
  /** For each variant, the revisions that have the same rules as the one asked for. */
  readonly variants: readonly {
    readonly name: string;
    readonly chosen: Revision;
    readonly revisions: readonly number[];
  }[];
}

export function invalid(path: string, message: string): Refused {
  const problems = [{ code: 'invalid-value', path, message }];
  return new Refused({ code: 'invalid-request', detail: message, fields: { problems } });
}

const unavailable = (detail: string): Refused => new Refused({ code: 'positions-unavailable', detail });

/** With and without symmetry, since a game's overrides may break its variant's symmetry. */
export const keyMakers = ({ gameType, keys }: VariantSet, variant: string, wholeState: boolean): KeyMaker[] =>
  [true, false].map((symmetric) => new KeyMaker(gameType, keys, { variant, symmetric, wholeState }));

export const drewOnChance = ({ last }: Match): boolean => seedIn(last.events) !== 0;

/** Whether the server has just passed for a seat. */
const passedFor = ({ last }: Match): boolean => last.events.slice(1).some(({ type }) => type === 'TurnPassed');

export interface PlayedLine {
  readonly match: Match;
  /** What was played. */
  readonly line: string[];
  /** What `PositionKeys.needsWholeState` says of the rules. */
  readonly wholeState: boolean;
}

/** Finds the variants and the position that a query names. */
@Injectable()
export class Positions {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
  ) {}

  async resolveVariants({ variant, revision }: VariantParams): Promise<VariantSet> {
    const [defaultVariants = []] = this.catalogue.gameTypes.flatMap((gameType) => {
      const keys = POSITION_KEYS.of(gameType);
      return keys ? [keys.defaultVariants] : [];
    });
    const histories = await Promise.all(
      [...new Set(variant ?? defaultVariants)].map((name) => this.variants.get(name)),
    );
    const asked = histories.map((history) => ({ history, chosen: revisionOf(history, revision) }));
    const first = asked[0]?.chosen;
    if (!first) throw invalid('variant', 'Name a variant.');

    const { gameType: id } = first.resolved;
    const mismatch = asked.find(({ chosen }) => chosen.resolved.gameType !== id);
    if (mismatch)
      throw invalid('variant', `${quote(mismatch.chosen.name)} is not a variant of ${id}. Ask for it alone.`);
    const gameType = this.catalogue.gameType(id);
    if (!gameType) throw new RulesUnavailable(id, undefined);
    const keys = POSITION_KEYS.of(gameType);
    if (!keys) throw unavailable(`Games of ${id} are not indexed by position. Query analytics.moves with SQL.`);
    const variants = asked.map(({ history, chosen }) => ({
      name: chosen.name,
      chosen,
      revisions: history.revisions.filter((each) => each.hash === chosen.hash).map((each) => each.revision),
    }));
    const slots = (): KernelSlots => composeRules(this.catalogue, first.resolved, first.hash).slots;
    return { gameType, keys, first, slots, variants };
  }

  /** Plays the moves from the start, and inserts any forced pass that they omit. */
  async play(variantSet: VariantSet, text = ''): Promise<PlayedLine> {
    const { keys, first } = variantSet;
    let match = Match.start(this.catalogue, first, { postconditions: false });
    const { slots } = match.rules;
    const moves = keys.parseMoves(text, slots);
    if (!moves)
      throw invalid('moves', `${quote(text)} is not moves in a row, such as f5d6. Put commas around an action.`);
    if (drewOnChance(match))
      throw unavailable(
        `${quote(first.name)} draws its start, so moves name no position in it. Search by \`position\`.`,
      );
    this.requireComparable(variantSet);

    const line: string[] = [];
    const slices = new TimeSlices();
    const play = (move: string): void => {
      match = match.play(move);
      line.push(move);
      if (drewOnChance(match))
        throw unavailable(`Chance decides what ${quote(move)} does, so these moves name no one position.`);
    };
    for (const move of moves) {
      await slices.yieldIfDue();
      // Under rules that pass for a stuck seat, a pass that is written has already been made.
      if (move === PASS && passedFor(match) && !match.choices.includes(PASS)) continue;
      while (move !== PASS && !match.attempt(move).ok && match.choices.join() === PASS) play(PASS);
      play(move);
    }
    return { match, line, wholeState: keys.needsWholeState?.(slots) ?? false };
  }

  /** A team's win and a single seat's cannot be added up. */
  requireSameTeams({ first, variants }: VariantSet): void {
    const teamsOf = ({ resolved, hash }: Revision) => composeRules(this.catalogue, resolved, hash).slots.teams ?? null;
    const other = variants.find(({ chosen }) => !sameJson(teamsOf(chosen), teamsOf(first)));
    if (other)
      throw invalid(
        'variant',
        `${quote(first.name)} and ${quote(other.name)} do not have the same teams. Ask for each alone.`,
      );
  }

  /** Moves are played under the first variant alone, which says nothing of the state that another's rules keep. */
  private requireComparable({ keys, variants }: VariantSet): void {
    if (variants.length === 1) return;
    const apart = variants.find(({ chosen }) =>
      keys.needsWholeState?.(composeRules(this.catalogue, chosen.resolved, chosen.hash).slots),
    );
    if (apart) throw invalid('variant', `A position of ${quote(apart.name)} is more than its board. Ask for it alone.`);
  }
}
