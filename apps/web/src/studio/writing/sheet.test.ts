import { sheetWithCursor } from '../../../test/sheets';
import { expressionCursor } from './sheet';

const WHEN = ['rules', 'rule:x', 'bans', 0, 'when'];

function cursorIn(rule) {
  const { sheet, offset } = sheetWithCursor(rule);
  const cursor = expressionCursor(sheet, offset, offset);
  return (
    cursor && [cursor.path, `${cursor.source.slice(0, cursor.span.start)}‸${cursor.source.slice(cursor.span.end)}`]
  );
}

it.each([
  ['bans:\n  - when: ‸isEdge', '‸isEdge'],
  ['bans:\n  - when: isEdge‸ # Why.\n    message: No', 'isEdge‸'],
  ['bans:\n- message: No\n  when: ‸', '‸'],
  ['bans:\n  - when: isEdge &&  ‸\nscore: mine', 'isEdge &&‸'],
  ["bans:\n  - when: ‸'!isEdge'", '‸!isEdge'],
  ["bans:\n  - when: 'action == ''a'' && is‸Edge'", "action == 'a' && is‸Edge"],
  ['bans:\n  - when: "action == \\"a\\""‸', 'action == "a"‸'],
  ['bans:\n  - when: >-\n      isEdge &&\n      ‸isCorner\n    message: No', 'isEdge && ‸isCorner'],
  ['bans:\n  - when: |\n      ‸', '‸'],
  ['bans:\n  - when:\n      isEdge &&\n      is‸Corner', 'isEdge && is‸Corner'],
  ['bans: [{ message: No, when: isEdge‸ }]', 'isEdge‸'],
  ['bans: [{ when: ‸ }]', '‸'],
  ['bans:\n  - { when: at(squ‸, message: No }', 'at(squ‸'],
  ['bans:\n  - { when: max(1, ‸2) > 1, message: No }', 'max(1, ‸2) > 1'],
  ['bans:\n  - { when: isE‸\nscore: mine', 'isE‸'],
  ["bans:\n  - when: 'isE‸\n    message: No", 'isE‸'],
  ['summ\nbans:\n  - when: isEdge ? true : ‸false', 'isEdge ? true : ‸false'],
  ['bans:\n  - when: [a1, b‸1].exists(s, true)', '[a1, b‸1].exists(s, true)'],
])('finds the expression at the cursor of %j', (rule, source) => {
  expect(cursorIn(rule)).toEqual([WHEN, source]);
});

it('counts the items of lists in either style', () => {
  const rule = 'triggers:\n  - do: []\n  # Next.\n\n  - after: move\n    do: [{ next: seat }, { set: rim, to: ‸hole }]';
  expect(cursorIn(rule)).toEqual([['rules', 'rule:x', 'triggers', 1, 'do', 1, 'to'], '‸hole']);
});

it.each(['summary: is‸Edge', 'bans:\n  - wh‸en: isEdge', 'score: mine # Wh‸y', 'score: mine\n‸'])(
  'finds none in %j',
  (rule) => {
    expect(cursorIn(rule)).toBeNull();
  },
);
