import { quote } from '@outflank/rules';
import type { Draft } from './draft';
import type { Facts } from './facts';
import type { ListLine } from './line';

const MAX_FACT_LINES = 20;

interface Stated {
  readonly line: ListLine;
  readonly keys: readonly (keyof Facts)[];
  /** How many blank lines come before it in the gap. */
  readonly paragraph: number;
}

const isBareScore = ({ text }: ListLine): boolean => !/\p{L}{2}|[^ -~]/u.test(text);

/** The lines between two games, or before the first, or after the last. */
export class Gap {
  /** The first line that is not blank. */
  text: ListLine | undefined;
  blanks = 0;
  private readonly stated: Stated[] = [];

  get isOpen(): boolean {
    return this.blanks > 0 || this.text !== undefined;
  }

  add(line: ListLine): void {
    if (line.kind === 'number') return;
    if (line.kind === 'blank') {
      this.blanks++;
      return;
    }
    this.text ??= line;
    // Further from the moves, `12:30` is as likely to be a time.
    if (!line.facts || (isBareScore(line) && line !== this.text) || this.stated.length === MAX_FACT_LINES) return;
    this.stated.push({ line, keys: Object.keys(line.facts) as (keyof Facts)[], paragraph: this.blanks });
  }

  /** Gives each fact to the game that it is about. `head` is the gap above the file's first game. */
  share(above: Draft | undefined, below: Draft | undefined, head?: Gap): void {
    for (const each of this.stated) {
      const { line, keys } = each;
      const game = isBareScore(line)
        ? this.scoreOwner(each, above, below, head)
        : above && below
          ? this.ownerOf(each, above, below, head)
          : (above ?? below);
      if (game && keys.every((key) => (game.facts[key] ?? line.facts?.[key]) === line.facts?.[key])) {
        Object.assign(game.facts, line.facts);
        continue;
      }
      const message = `It is not clear which game ${quote(line.text)} is about, so it is left out. Write it next to its game, with a blank line between games.`;
      (above ?? below)?.warnings.push({ line: line.number, message });
    }
  }

  /** A score follows its game, unless it lies nearer the next, or the file has one above its first game. */
  private scoreOwner({ paragraph }: Stated, above?: Draft, below?: Draft, head?: Gap): Draft | undefined {
    const isNearerBelow = paragraph > 0 && paragraph === this.blanks;
    return below && (isNearerBelow || head?.stated.some(({ line }) => isBareScore(line))) ? undefined : above;
  }

  private ownerOf({ keys, paragraph }: Stated, above: Draft, below: Draft, head?: Gap): Draft | undefined {
    const isHeader = head?.stated.some(
      (each) => !isBareScore(each.line) && each.keys.some((key) => keys.includes(key)),
    );
    if (isHeader === true && keys.some((key) => key in above.facts)) return below;
    const byHabit = isHeader === true ? below : above;
    const [touchesAbove, touchesBelow] = [paragraph === 0, paragraph === this.blanks];
    if (touchesAbove === touchesBelow) return byHabit;
    const byPlace = touchesAbove ? above : below;
    return byPlace === byHabit || !head?.text ? byPlace : undefined;
  }
}
