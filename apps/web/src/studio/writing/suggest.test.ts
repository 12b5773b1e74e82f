import { RULE_HEAD, sheetWithCursor } from '../../../test/sheets';
import { helpAt } from './help';
import { misreadings } from './quoting';
import { suggestAt } from './suggest';
import { startOfName } from './suggest-names';
import { insertion } from './suggestion';

function optionsIn(marked, gameType) {
  const { sheet, offset } = sheetWithCursor(marked, gameType);
  return suggestAt(sheet, offset)?.options ?? [];
}
const labels = (marked, gameType) => optionsIn(marked, gameType).map(({ label }) => label);
const detailOf = (marked, name) => optionsIn(marked).find(({ label }) => label === name)?.detail;

function picking(marked, name, gameType) {
  const { sheet, offset } = sheetWithCursor(marked, gameType);
  const { from, options } = suggestAt(sheet, offset);
  const { changes, selection } = insertion(
    sheet,
    from,
    offset,
    options.find(({ label }) => label === name),
  );
  const text = sheet.text.slice(0, changes.from) + changes.insert + sheet.text.slice(changes.to);
  const shown = `${text.slice(0, selection.anchor)}‸${text.slice(selection.anchor)}`;
  return marked.startsWith('rules:') ? shown : shown.slice(RULE_HEAD.length).replace(/^ {4}/gm, '');
}

describe('in an expression', () => {
  it('offers only the names that can be used in its field', () => {
    expect(labels('bans:\n  - when: ‸')).toEqual(expect.arrayContaining(['isCorner', 'flipped', 'at', 'hole']));
    for (const name of ['canPlace', 'random', 'filter', '&&']) expect(labels('bans:\n  - when: ‸')).not.toContain(name);
    expect(labels('let: { edge: isEdge, lead: mine }\nscore: ‸').filter((name) => /^(edge|lead)$/.test(name))).toEqual([
      'lead',
    ]);
    expect(labels('score: action == "a ‸')).toEqual([]);
  });

  it.each([
    ['bans:\n  - when: ‸', 'bool'],
    ['bans:\n  - when: at(square) == ‸', 'content'],
    ['bans:\n  - when: square in ‸', 'list<square>'],
    ['score: row(offset(a1, ‸', 'int'],
    ['state: { last: { initial: nowhere } }\ntriggers: [{ do: [{ remember: last, value: ‸ }] }]', 'square'],
  ])('puts first what fits in %j', (marked, type) => {
    expect(
      optionsIn(marked)
        .slice(0, 3)
        .map(({ detail }) => detail.split(': ').at(-1)),
    ).toEqual([type, type, type]);
  });

  it('puts constants such as `red` after the names that read the game', () => {
    const all = labels('bans:\n  - when: ‸');
    expect(all.indexOf('square')).toBeLessThan(all.indexOf('red'));
    expect(labels('bans:\n  - when: at(square) == ‸').slice(0, 2).sort()).toEqual(['opponent', 'seat']);
  });

  it('also offers the names whose help has the word, and none of them twice', () => {
    const byMeaning = (marked) =>
      suggestAt(...Object.values(sheetWithCursor(marked))).byMeaning.map(({ label }) => label);
    expect(byMeaning('bans:\n  - when: rim‸')[0]).toBe('isEdge');
    expect(byMeaning('score: border‸')).toEqual(['rim']);
    expect(byMeaning('score: corner‸')).not.toContain('corners');
    expect(byMeaning('score: th‸')).toEqual([]);
  });

  it.each([
    ['state:\n  n: { per: square, initial: 0 }\nscore: ‸', 'n', 'map<square, int>'],
    ['state:\n  seen:\n    initial: []\nscore: ‸', 'seen', 'list<square>'],
    ['let: { a: b, b: "seats.map(s, forSeat(s, mine))", c: c }\nscore: ‸', 'a', 'list<int>'],
    ['score: size(groups(myDiscs).filter(g, g.exists(s, ‸', 'g', 'list<square>'],
    ['score: size(groups(myDiscs).filter(g, g.exists(s, ‸', 's', 'square'],
    ['score: cel.bind(top, allRows[0], ‸', 'top', 'list<square>'],
    ['score: size(rim.filter(s, true)) + ‸', 's', undefined],
    ['score: sides(a1).‸', 'filter', '(x: square, test: bool): list<square>'],
    ['score: mine.‸', 'filter', undefined],
  ])('knows in %j that %s is %s', (marked, name, type) => {
    expect(detailOf(marked, name)).toBe(type);
  });

  it.each([
    ['score: si‸', 'size', 'score: size(‸)'],
    ['allow: rim.exists(s, sides(s).‸)', 'all', 'allow: rim.exists(s, sides(s).all(t, ‸))'],
    ['allow: ‸', '!', "allow: '!‸'"],
    ['score: isEdge ‸ # Why.', '? :', "score: 'isEdge ? ‸ : ' # Why."],
    ['bans: [{ when: rim.ex‸, message: No }]', 'exists', "bans: [{ when: 'rim.exists(s, ‸)', message: No }]"],
    ['bans: [{ when: dist‸ }]', 'distance', "bans: [{ when: 'distance(‸)' }]"],
    ["bans: [{ when: 'rim.‸' }]", 'exists', "bans: [{ when: 'rim.exists(s, ‸)' }]"],
  ])('completes %j with %s, in quotes if need be', (marked, name, result) => {
    expect(picking(marked, name)).toBe(result);
  });
});

it.each([
  ['score: 1 + mi‸', 2],
  ['score: 1 + mine‸', 0],
  ['allow: rim.exists(s, s‸)', 0],
])('lets a name from the list replace, in %j, %i letters', (marked, letters) => {
  const { sheet, offset } = sheetWithCursor(marked);
  expect(offset - startOfName(sheet, offset)).toBe(letters);
});

describe('elsewhere', () => {
  it.each([
    ['rules:\n  board-s‸', 'board-size', 'rules:\n  board-size:\n    rows: ‸\n    columns: '],
    ['rules:\n  ‸', 'anti', 'rules:\n  anti: {}‸'],
    ['end‸\nscore: mine', 'endings', 'endings:\n  - when: ‸\n    result: \nscore: mine'],
    ['bans:\n  wh‸', 'when', 'bans:\n  - when: ‸'],
    ['bans:\n  - when: isEdge\n    m‸', 'message', 'bans:\n  - when: isEdge\n    message: ‸'],
    ['bans:\n  - wh‸: isEdge', 'when', 'bans:\n  - when‸: isEdge'],
    ['triggers:\n  - do: [‸]', 'next', 'triggers:\n  - do: [{ next: ‸ }]'],
    ['triggers:\n  - do: [{ set: a1, ‸ }]', 'to', 'triggers:\n  - do: [{ set: a1, to: ‸ }]'],
    ['state:\n  walls‸', 'walls', 'state:\n  walls:\n    initial: ‸'],
    ['examples:\n  - then: { leg‸ }', 'legalMoves', 'examples:\n  - then: { legalMoves: [‸] }'],
  ])('completes the key in %j', (marked, name, result) => {
    expect(picking(marked, name)).toBe(result);
  });

  it("offers the keys that are left, and a field's values", () => {
    expect(labels('endings:\n  - when: isEdge\n    ‸')).toEqual(['result', 'who', 'message']);
    expect(labels('endings: [{ result: ‸ }]')).toEqual(['win', 'lose', 'draw', 'score']);
    expect(labels('state: { n: { initial: 0 } }\ntriggers:\n  - do:\n      - remember: ‸')).toEqual(['n']);
    for (const turn of ['[{ may: ‸ }]', '[{ must: [step, ‸] }]'])
      expect(labels(`turn: ${turn}\nactions: { dig: {} }`, 'santorini')).toEqual(['step', 'build', 'dome', 'dig']);
    expect(labels('summary: A b‸')).toEqual([]);
  });
});

it('explains the field, and the name or the call at the cursor', () => {
  const help = (marked) => helpAt(...Object.values(sheetWithCursor(marked)));
  expect(help('bans:\n  - when: isCor‸ner')).toMatchObject({
    field: { title: 'when', text: expect.stringMatching(/placement is illegal.*must give true or false/) },
    word: { title: 'isCorner: bool', text: 'Whether `square` is a corner.' },
  });
  expect(help('score: row(offset(a1, ‸').word).toMatchObject({
    title: expect.stringMatching(/^offset/),
    argument: 'down: int',
  });
  expect(help('score: fl‸ips').word.text).toMatch(/Not here: it can be used only in `bans`/);
  expect(help('ba‸ns: []').field).toMatchObject({ title: 'bans', text: 'Placements that are illegal.' });
});

it.each([
  ['allow: !isEdge && mine > 2', '!isEdge && mine > 2', /leading `!`/],
  ['flips: [a1] + rim # Why.', '[a1] + rim', /leading `\[`/],
  ['score: isEdge ? 1 : 2\nbonus: mine', 'isEdge ? 1 : 2', /`: `/],
  ['allow: lastAction == "a #b"', 'lastAction == "a #b"', /comment/],
  ['allow: "pass" == lastAction', '"pass" == lastAction', /leading quote/],
  ['bans: [{ when: max(1, 2) > mine, message: No }]', 'max(1, 2) > mine', /`,`/],
  ['bans: [{ when: square in [a1] }]', 'square in [a1]', /`\[`/],
  ['summary: Gravity: discs fall.', 'Gravity: discs fall.', /whole text/],
])('says what YAML would misread in %j', (rule, written, message) => {
  const { sheet } = sheetWithCursor(rule);
  expect(misreadings(sheet).map((each) => [sheet.text.slice(each.from, each.to), each.message])).toEqual([
    [written, expect.stringMatching(message)],
  ]);
});
