import { Inject, Injectable } from '@nestjs/common';
import { Catalogue, Match, Refused, type Variant, type WrittenRules } from '@outflank/rules';
import { DEFAULT_VARIANT, resolveDefinition, Variants } from '@outflank/variants';
import { DatabaseTime } from './clocks/database-time';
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
}

/** Plays games that exist for one request, as previews and hints do. */
@Injectable()
export class PreviewRunner {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: Variants,
    private readonly time: DatabaseTime,
    @Inject(PREVIEW_BUDGET_MS) private readonly budgetMs: number,
  ) {}

  /** Every move is made at the present moment, so it takes nothing from a clock. */
  async play(request: PreviewRequest, byAdmin: boolean): Promise<Match> {
    const { rules: overrides, moves = [], seed = newSeed() } = request;
    if (!byAdmin) await this.requireSmall(request);
    const { variant, revision } = await this.variantOf(request);
    const slices = new TimeSlices();
    const start = (now?: number): Match => Match.start(this.catalogue, variant, { revision, overrides, seed, now });
    let match = start();
    if (match.game.clock) match = start(await this.time.now());
    for (const move of moves) {
      if (slices.spentMs > this.budgetMs) throw overBudget(match.game.ply + 1);
      await slices.yieldIfDue();
      match = match.play(move);
    }
    return match;
  }

  /** The inherited rules are resolved again too, so they count toward the size. */
  private async requireSmall({ variant = DEFAULT_VARIANT, definition, rules = {} }: PreviewRequest): Promise<void> {
    if (!definition && Object.keys(rules).length === 0) return;
    const name = definition ? 'extends' in definition && definition.extends : variant;
    const base = typeof name === 'string' ? await this.variants.find(name) : null;
    const parts = [definition ?? {}, rules, base?.latest.resolved.rules ?? {}];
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
