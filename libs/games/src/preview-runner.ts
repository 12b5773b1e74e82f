import { Inject, Injectable } from '@nestjs/common';
import { Catalogue, fold, Match, MAX_PARENTS, parentsOf, recordOf, Refused } from '@outflank/rules';
import type { MatchRecord, Playable, Variant, WrittenRules } from '@outflank/rules';
import { DEFAULT_VARIANT, resolveDefinition, Variants } from '@outflank/variants';
import { BOT_THREADS, type BotThreads, type MatchRequest, type Requester } from './bots/bot-threads';
import { DatabaseTime } from './clocks/database-time';
import { pluginsOf } from './plugins/plugin-names';
import { newSeed } from './seed';
import { TimeSlices } from './time-slices';

export const PREVIEW_BUDGET_MS = Symbol('preview budget');

/** Resolving rules blocks the main thread, and a long opening list takes a while. */
const MAX_KB = 64;

export interface PreviewRequest {
  readonly variant?: string;
  /** A variant that is not published, in place of `variant`. */
  readonly definition?: object;
  /** These may set any module. */
  readonly rules?: WrittenRules;
  /** Each a move, or `pass`. */
  readonly moves?: readonly string[];
  readonly seed?: number;
  /** Gives the state a `board` even if the game type has a skin. */
  readonly withBoard?: boolean;
}

export interface PlayedPreview extends MatchRecord, Playable {
  readonly seed: number;
}

/** Plays games that exist for one request, as previews and hints do. */
@Injectable()
export class PreviewRunner {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
    private readonly time: DatabaseTime,
    @Inject(BOT_THREADS) private readonly threads: BotThreads,
    @Inject(PREVIEW_BUDGET_MS) private readonly budgetMs: number,
  ) {}

  /** Every move is made at the present moment, so it takes nothing from a clock. */
  async play(request: PreviewRequest, requester: Requester, byAdmin: boolean): Promise<PlayedPreview> {
    const { rules: overrides = {}, moves = [], seed = newSeed(), withBoard } = request;
    if (!byAdmin) await this.requireSmall(request);
    const { variant, revision } = await this.variantOf(request);
    const { rules } = Match.create(this.catalogue, variant, { revision, overrides });
    const options = { revision, overrides, seed, now: await this.time.nowFor(rules) };
    // Anyone may ask, and a plugin's hook may be slow, so it must not run on the thread that takes moves.
    const record = await (pluginsOf(this.catalogue, rules.resolved).length > 0
      ? this.threads.playMatch({ variant, options, moves, withBoard }, this.budgetMs, requester)
      : this.playHere({ variant, options, moves, withBoard }));

    const game = fold(
      null,
      record.commands.flatMap(({ events }) => events),
      rules.gameType,
    );
    const played = record.commands.filter(({ type }) => type === 'Play' || type === 'Pass');
    if (played.length < moves.length) throw overBudget(game.ply + 1);
    return { ...record, game, rules, seed };
  }

  private async playHere({ variant, options, moves, withBoard }: MatchRequest): Promise<MatchRecord> {
    const slices = new TimeSlices();
    let match = Match.start(this.catalogue, variant, options);
    for (const move of moves) {
      if (slices.spentMs > this.budgetMs) break;
      await slices.yieldIfDue();
      match = match.play(move);
    }
    return recordOf(match, withBoard);
  }

  /** The inherited rules are resolved again too, so they count toward the size. */
  private async requireSmall({ variant = DEFAULT_VARIANT, definition, rules = {} }: PreviewRequest): Promise<void> {
    if (!definition && Object.keys(rules).length === 0) return;
    const parts: object[] = [definition ?? {}, rules];
    for (const name of definition ? parentsOf(definition).slice(0, MAX_PARENTS) : [variant])
      parts.push((await this.variants.find(name))?.latest.resolved.rules ?? {});
    const kB = Math.ceil(Buffer.byteLength(JSON.stringify(parts)) / 1024);
    if (kB <= MAX_KB) return;
    const detail = `\`definition\` and \`rules\`, with the rules that they inherit, come to ${kB} kB, and the most is ${MAX_KB}. Send less, preview a published variant as it is, or send an admin's token.`;
    throw new Refused({ code: 'too-large', detail });
  }

  private async variantOf({
    variant = DEFAULT_VARIANT,
    definition,
  }: PreviewRequest): Promise<{ variant: Variant; revision: number | null }> {
    if (definition)
      return { variant: await resolveDefinition(definition, this.catalogue, this.variants), revision: null };
    const { latest } = await this.variants.get(variant);
    return { variant: latest, revision: latest.revision };
  }
}

function overBudget(ply: number): Refused {
  const detail = `This preview ran out of time at ply ${ply}. Send fewer moves, or simpler rules.`;
  return new Refused({ code: 'too-large', detail, fields: { ply } });
}
