import { checkVariant, Match, RULE_MIXING } from '@outflank/rules';
import { accepted, emitted, invalid, position, refused, resign, state } from '@outflank/testing';
import { santorini } from '..';
import { readYaml, shipped } from '../../test/example-cards';
import { catalogue, given, offers, parseDiagram, resolve, toPlay, won } from '../../test/given';

const [THREE, TEAMS] = [{ 'three-players': {} }, { teams: {} }];
const sized = (rows, columns) => ({ 'board-size': { rows, columns } });
const withCard = (setting, fields) => ({ ...setting, 'rule:x': { summary: 'A card.', seat: 'blue', ...fields } });
const from = (setting, diagram, fields) =>
  given(withCard({ ...setting, 'start-position': parseDiagram(diagram) }, fields));
const banning = (when, whose = 'holder') => ({ bans: [{ of: 'step', whose, when }] });

/** Plays the examples, and none of the random games that follow them. */
function exampleFindings(rules) {
  let left = Object.values(rules).flatMap((each) => each.examples ?? []).length;
  const definition = { gameType: 'santorini', rules };
  const { problems, warnings } = checkVariant(catalogue, definition, new Map(), { shouldStop: () => left-- <= 0 });
  return [...problems, ...warnings].map(({ code }) => code).filter((code) => code !== 'too-slow');
}

describe('on another board', () => {
  it.each([
    [4, 6, 'size(spaces) == 24 && size(rim) == 16 && corners == [a4, f4, a1, f1] && centre == [c3, d3, c2, d2]'],
    [9, 9, 'centre == [e5] && row(i9) == 9 && column(i9) == 9 && spaceAt(8, 7) == g8 && size(ray(a1, b2)) == 8'],
    [4, 4, 'spaceAt(5, 1) == nowhere && spaceAt(1, 0) == nowhere && sides(d1) == [d2, c1] && size(emptySpaces) == 14'],
  ])('has the spaces of %i by %i', (rows, columns, holds) => {
    const fields = { ...banning('false'), examples: [{ then: { holds } }] };
    expect(exampleFindings(withCard(sized(rows, columns), fields))).toEqual([]);
  });

  it('reads a named space, and remembers one, as the same space on every board', () => {
    const fields = { state: { closed: { initial: ['b2'] } }, ...banning('target in closed || target == a2') };
    for (const setting of [sized(4, 4), {}, sized(7, 9)])
      given(withCard(setting, fields))
        .when('place a1', 'place d1', 'place c1', 'place c2', 'move a1 b2')
        .then(refused('move-forbidden', /play move a1 b1, move d1 d2/));
  });

  it('refuses a card that names a space off the board', () => {
    given(withCard({}, banning('target == f6'))).then(invalid(/f6 is off the board.*a1 to e5/));
    given(withCard(sized(4, 4), { state: { home: { initial: 'e5' } }, ...banning('target == home') })).then(
      invalid(/e5 is off the board.*a1 to d4/),
    );
  });

  it('counts the cost on that board', () => {
    const fields = banning('spaces.exists(a, spaces.exists(b, distance(a, b) > 9))');
    expect(resolve(withCard({}, fields)).ok).toBe(true);
    expect(resolve(withCard(sized(9, 9), fields)).problems).toMatchObject([{ code: 'too-costly' }]);
  });

  it('says so when it is a god that makes it too costly', () => {
    given(withCard({ ...sized(9, 9), hermes: { seat: 'white' } }, banning('false'))).then(
      invalid(/against `hermes`.*leave that god out/),
    );
  });

  it('only warns of an example that is for the usual board', () => {
    const examples = [{ from: { blue: ['e1'] }, then: { turn: 'blue' } }, { then: { holds: 'e5 in theirWorkers' } }];
    expect(exampleFindings(withCard(sized(4, 4), { ...banning('false'), examples }))).toEqual([
      'example-differs',
      'example-differs',
    ]);
  });
});

it.each([THREE, TEAMS, sized(6, 7)])('holds the examples of the shipped cards under %j', (setting) => {
  for (const [key, card] of Object.entries(shipped)) expect(exampleFindings({ ...setting, [key]: card })).toEqual([]);
});

describe('among three', () => {
  const blueHasMoved = ['move a1 a2', 'build a1'];
  const losing = (fields) => ({ endings: [{ result: 'lose', message: 'Fallen.', ...fields }] });

  it('binds both enemies, and counts the workers of both', () => {
    const game = from(THREE, 'B . W . O', banning('size(theirWorkers) == 2 && row(target) == 1', 'enemy'));
    game.when(...blueHasMoved, 'move c1 b1').then(refused('move-forbidden'));
    game.when(...blueHasMoved, 'move c1 c2', 'build c3', 'move e1 d1').then(refused('move-forbidden'));
  });

  it("looks ahead with Orange's workers apart from White's", () => {
    const fields = {
      turn: [{ must: 'shove' }, { must: 'step' }],
      actions: { shove: { on: 'theirWorkers', do: [{ remove: 'space' }] } },
      ...banning('at(e1) in opponents'),
    };
    from(THREE, 'B . W . O', fields).then(offers('shove e1'));
  });

  it('puts out a mover that loses in mid-turn, and goes on with the next seat', () => {
    from(THREE, 'B . W . O', { seat: 'white', ...losing({ after: 'step', when: 'true' }) })
      .when(...blueHasMoved, 'move c1 c2')
      .then(
        emitted(
          'WorkerMoved',
          ['SeatEliminated', { seat: 'white', reason: 'loss-condition', module: 'rule:x', message: 'Fallen.' }],
          'WorkerRemoved',
          'SeatWithdrawn',
        ),
        toPlay('orange', 'step'),
      );
  });

  it('is won by the last seat that has not lost', () => {
    from(THREE, 'B . W . O', losing({ whose: 'enemy', when: 'true', who: 'mover' }))
      .when(...blueHasMoved, 'move c1 c2', 'build c3', 'move e1 e2', 'build e3')
      .then(won('blue', 'loss-condition'));
  });

  it('has no ending for a seat that is out', () => {
    from(THREE, 'B . W . O', { endings: [{ after: 'turn', when: 'true', result: 'win', who: 'orange' }] })
      .when(resign('orange'), ...blueHasMoved)
      .then(toPlay('white', 'step'));
  });

  it('keeps its state when another resigns in mid-turn', () => {
    const fields = {
      state: { steps: { initial: 0 } },
      triggers: [{ after: 'step', do: [{ remember: 'steps', value: 'steps + 1' }] }],
      bans: [{ of: 'build', when: 'steps == 0' }],
    };
    from(THREE, 'B . W . O', fields).when('move a1 a2', resign('orange')).then(toPlay('blue', 'build'));
  });

  it("does not break a promise when its holder's workers leave", () => {
    const ensures = { there: { description: 'It has a worker.', holds: 'size(myWorkers) > 0' } };
    from(THREE, 'x x . . . / W 1 B . O', { seat: 'white', ensures })
      .when('move c1 c2', 'build b1')
      .then(toPlay('orange', 'step'));
  });

  it('refuses `opponent`, and a seat that does not play', () => {
    given(withCard(THREE, banning('at(target) == opponent'))).then(invalid(/`at\(s\) in opponents`/));
    given(withCard({}, banning('mover == orange'))).then(invalid(/`orange` does not play here/));
    given(withCard(THREE, { seat: 'black', ...banning('false') })).then(invalid(/`black` does not play here/));
    given(withCard({ deal: { orange: 'rule:x' } }, banning('false'))).then(invalid(/`orange` does not play here/));
  });
});

describe('in teams', () => {
  const firstTwoTurns = ['move a1 a2', 'build a1', 'move e5 e4', 'build e5'];

  it.each(['enemy', 'both'])('never binds a partner with `whose: %s`', (whose) => {
    const game = from(TEAMS, 'B', banning('target == b2 || target == d3', whose)).when(...firstTwoTurns);
    game.when('move a2 b2').then(accepted());
    game.when('move a2 b2', 'build b1', 'move e4 d3').then(refused('move-forbidden'));
  });

  it("lets the second partner use the team's workers, and see them as its own", () => {
    const step = { when: 'at(a2) == seat && at(e4) == opponent && size(opponents) == 2', to: 'c3' };
    from(TEAMS, 'B', { seat: 'orange', actions: { step } })
      .when(...firstTwoTurns, 'move a2 c3')
      .then(position({ workers: { blue: ['c3'], white: ['e4'] } }));
  });

  it.each([
    ['win', ['blue', 'orange']],
    ['lose', ['white', 'black']],
  ])("makes a %s the team's", (result, winners) => {
    const rules = { ...TEAMS, 'start-position': parseDiagram('B') };
    const variant = resolve(withCard(rules, { seat: 'orange', endings: [{ when: 'true', result }] })).value;
    const match = [...firstTwoTurns, 'move a2 a3'].reduce(
      (last, move) => last.play(move),
      Match.start(catalogue, variant),
    );
    expect(match.game.result.winners).toEqual(winners);
  });

  it('refuses to tell the workers of partners apart', () => {
    given(withCard(TEAMS, banning('at(target) == white'))).then(invalid(/Partners share their workers/));
  });

  it('gives every seat a card with `both`', () => {
    const card = { card: 'rule:x' };
    from(TEAMS, 'B', { seat: 'both', ...banning('false') }).then(
      position({ powers: { blue: card, white: card, orange: card, black: card } }),
    );
  });
});

it('drafts written cards beside the gods, for three and for teams', () => {
  const cards = readYaml('data/more-cards.yaml');
  const pool = ['rule:wrecker', 'rule:winter', 'pan', 'chaos'];
  for (const setting of [THREE, TEAMS])
    given({
      ...setting,
      'rule:wrecker': cards['rule:wrecker'],
      'rule:winter': cards['rule:winter'],
      'god-draft': { pool },
    })
      .when('offer rule:winter')
      .then(state({ legalMoves: ['offer chaos', 'offer pan', 'offer rule:wrecker'] }));
});

it('deals new cards to every free seat before it turns to a draft', () => {
  const cards = ['A', 'B'].map((title) => ({ key: `rule:${title}`, title, seat: 'blue' }));
  const deal = (setting) =>
    RULE_MIXING.of(santorini).cards.deal(catalogue, { ...setting, pan: { seat: 'blue' } }, cards);
  expect(deal(THREE)).toMatchObject({ seats: ['white', 'orange'], note: 'White holds A. Orange holds B.' });
  expect(deal({}).changes).toHaveProperty('god-draft');
});
