import { Injectable } from '@nestjs/common';
import { Catalogue, Match, PASS, POSITION_KEYS, quote, Refused, seedIn, type PositionKeys } from '@outflank/rules';
import { revisionOf, Variants, type Revision } from '@outflank/variants';
import { keyMaker } from '../position-scope';

export interface VariantParams {
  /** By default, the game type's usual variants. */
  readonly variant?: readonly string[];
  /** By default, each variant's latest. */
  readonly revision?: number;
}

/** The variants that a query covers. */
export interface VariantSet {
  readonly keys: PositionKeys;
  /** Moves are played under this one. */
  readonly first: Revision;
  /** For each variant, the revisions that have the same rules as the one asked for. */
  readonly variants: readonly { readonly name: string; readonly revisions: readonly number[] }[];
}

export function invalid(path: string, message: string): Refused {
  const problems = [{ code: 'invalid-value', path, message }];
  return new Refused({ code: 'invalid-request', detail: message, fields: { problems } });
}

/** Gives a position's keys with and without symmetry, since a game's overrides may break its variant's symmetry. */
export function keysMaker(keys: PositionKeys, variant: string): (position: unknown) => string[] {
  const makers = [true, false].map((symmetric) => keyMaker(keys, { variant, symmetric }));
  return (position) => makers.map((keyOf) => keyOf(position));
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
    const keys = POSITION_KEYS.of(this.catalogue.gameType(id) ?? {});
    if (!keys) {
      const detail = `Games of ${id} are not indexed by position. Query analytics.moves with SQL.`;
      throw new Refused({ code: 'positions-unavailable', detail });
    }
    const variants = asked.map(({ history, chosen: { name, hash } }) => ({
      name,
      revisions: history.revisions.filter((each) => each.hash === hash).map((each) => each.revision),
    }));
    return { keys, first, variants };
  }

  /** Plays the moves from the start, and inserts any forced pass that they omit. `line` is what was played. */
  play({ keys, first }: VariantSet, text = ''): { match: Match; line: string[] } {
    const moves = keys.parseMoves(text);
    if (!moves) throw invalid('moves', `${quote(text)} is not moves in a row, such as f5d6.`);
    let match = Match.start(this.catalogue, first, { postconditions: false });
    if (seedIn(match.last.events) !== 0) {
      const detail = `${quote(first.name)} draws its start, so moves name no position in it. Search by \`position\`.`;
      throw new Refused({ code: 'positions-unavailable', detail });
    }
    const line: string[] = [];
    for (const move of moves) {
      // Under rules that pass for a stuck seat, a pass that is written has already been made.
      if (move === PASS && match.last.type === 'Play' && match.last.events.at(-1)?.type === 'TurnPassed') continue;
      while (move !== PASS && !match.attempt(move).ok && match.choices.join() === PASS) {
        match = match.play(PASS);
        line.push(PASS);
      }
      match = match.play(move);
      line.push(move);
    }
    return { match, line };
  }
}
