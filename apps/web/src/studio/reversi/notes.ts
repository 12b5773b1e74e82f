import type { WrittenRules } from '../draft/definition';
import type { Inheritance } from '../draft/use-inheritance';
import { CHANGES, layoutKeys, paintsOver, POSITION, SIZE } from './painting';
import { keysFilling } from './use-layout';

/** What painting a disc will do to the other rules, and which discs are theirs. */
export function paintingNotes(rules: WrittenRules, inheritance: Inheritance): string[] {
  const drawing = keysFilling('draw', rules, inheritance);
  const kept = layoutKeys(rules, inheritance.modules).map((key) =>
    drawing.includes(key)
      ? `\`${key}\` stays, and draws each game’s start on this board.`
      : `\`${key}\` stays: discs are written as \`${CHANGES}\`, on top of its start.`,
  );
  const extras = keysFilling('extraDiscs', rules, inheritance).map((key) => `The framed discs come from \`${key}\`.`);
  // It stays once a disc is painted, or the board would move under the pointer.
  const whole = `Changed discs are written as \`${POSITION}\`, which takes over from \`${SIZE}\`, so players cannot then choose a size.`;
  const over = kept.length > 0 ? kept : [`Discs are written as \`${CHANGES}\`, on top of the start.`];
  return [...(paintsOver(rules, inheritance.modules) ? over : [whole]), ...extras];
}
