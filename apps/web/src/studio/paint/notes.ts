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
  const fixesSize =
    !paintsOver(rules, inheritance.modules) &&
    !(POSITION in rules) &&
    (SIZE in rules || inheritance.options.includes(SIZE));
  const size = `Changing a disc writes \`${POSITION}\`, which holds the size in place of \`${SIZE}\`. Players then cannot choose a size.`;
  return [...kept, ...extras, ...(fixesSize ? [size] : [])];
}
