import { trialsOf, where } from '../../../rules/test/trials';
import { example } from '../../test/example-cards';
import { builtIns, catalogue } from '../../test/given';

const under = (rules) => trialsOf(catalogue, builtIns, { gameType: 'santorini', rules });
const [porter, warden] = [under(example('porter').rules), under(example('warden').rules)];
const PLACED = ['place a1', 'place c3', 'place e5', 'place b2'];
const from = (rule, position, ...moves) => ({ start: { rule, from: position }, moves });
const guarded = { heights: { d4: 1, e4: 1 }, blue: ['c3', 'c5'], turn: 'white' };

describe('what the cards did in a move', () => {
  it("tells a card's further phase, its own move and its effects", () => {
    const turn = ['move a1 b2', 'build a1', 'carry c3 a1'];
    const { steps } = porter.play(from('rule:porter', { heights: { c3: 2 } }, ...turn));
    expect(steps.map(({ acts }) => acts.map(({ text }) => text))).toEqual([
      [],
      ['offers the phase `carry`'],
      ['gave the move carry c3 a1', 'took a block off c3', 'built a block on a1'],
    ]);
  });

  it('tells what a god did', () => {
    expect(under({ apollo: { seat: 'blue' } }).acts([...PLACED, 'move a1 b2'])).toEqual([
      'apollo gave the move move a1 b2',
      "apollo forced White's worker from b2 to a1",
    ]);
  });

  it('tells a win that was cancelled', () => {
    const rule = { summary: 'No wins.', seat: 'white', vetoes: [{ when: 'true' }] };
    const position = { holder: 'white', heights: { a1: 2, a2: 3 } };
    expect(under({ rule }).acts(from('rule', position, 'move a1 a2'))).toEqual(['rule cancelled the win on a2']);
  });

  it('names the card and the ban that bar a step', () => {
    expect(warden.play(from('rule:warden', guarded)).barred).toMatchObject([
      { move: 'move e5 d4', rule: 'rule:warden', path: 'rules.rule:warden.bans.0' },
    ]);
  });

  it("names the ban on a card's own move", () => {
    const card = { ...example('porter').rules['rule:porter'], bans: [{ of: 'carry', when: 'target == b1' }] };
    const { barred } = under({ rule: card }).play(from('rule', {}, 'move a1 b2', 'build a1'));
    expect(barred).toMatchObject([{ move: 'carry a1 b1', path: 'rules.rule.bans.0' }]);
  });

  it('names the card whose own move would leave no way to finish the turn', () => {
    const rules = {
      'start-position': {
        heights: Array(5).fill('00000'),
        domes: ['b1', 'b2'],
        workers: { blue: ['a1', 'e5'], white: ['c1', 'c2'] },
      },
      prometheus: { seat: 'blue' },
    };
    expect(under(rules).play().barred).toContainEqual(
      expect.objectContaining({ move: 'build a2', rule: 'prometheus' }),
    );
  });

  it('names the god that bars a build, or that leaves none after a step', () => {
    const barred = (...moves) =>
      under({ limus: { seat: 'white' } })
        .play([...PLACED, ...moves])
        .barred.map(({ rule, move }) => `${rule} ${move}`);
    expect(barred()).toEqual(['limus move a1 a2', 'limus move a1 b1']);
    expect(barred('move c3 c4')).toContain('limus build c3');
  });
});

describe("the value of a card's expression", () => {
  it("is given for the enemy's step to every space, in a ban that binds the enemy", () => {
    const { when } = example('warden').rules['rule:warden'].bans[0];
    for (const turn of ['white', 'blue']) {
      const [part] = warden.values(from('rule:warden', { ...guarded, turn }), 'bans.0.when', when).parts;
      expect([part.cases.length, where(part)]).toEqual([24, ['move e5 d4']]);
    }
  });

  it('lights the spaces of a list as the holder sees them', () => {
    const game = from('rule:porter', {}, 'move a1 a2');
    const [{ cases }] = porter.values(game, 'actions.carry.on', 'emptyAround(worker)').parts;
    expect(cases.map(({ of, places }) => [of, places.toSorted()])).toEqual([['blue', ['a1', 'a3', 'b1', 'b2', 'b3']]]);
  });
});

describe('among three, on a larger board', () => {
  const trials = under({ ...example('warden').rules, 'three-players': {}, 'board-size': { rows: 6, columns: 7 } });

  it('gives values for the enemy on turn, at every space of that board', () => {
    const game = from('rule:warden', { turn: 'orange', orange: ['g6'] });
    const [part] = trials.values(game, 'bans.0.when', 'target == f5 && mover == orange').parts;
    expect([part.cases.length, where(part)]).toEqual([41, ['move g6 f5']]);
  });

  it('keeps an example with the workers of all three', () => {
    expect(trials.example([...PLACED, 'place g6', 'place g1', 'move a1 a2'])).toMatchObject({
      from: { orange: ['g6', 'g1'] },
      then: { heights: Array(6).fill('0000000'), orange: ['g6', 'g1'] },
    });
  });
});

describe('a trial that is kept as an example', () => {
  it('begins where the first turn does', () => {
    expect(porter.example([...PLACED, 'move a1 a2'])).toEqual({
      from: { holder: 'blue', turn: 'blue', blue: ['a1', 'c3'], white: ['e5', 'b2'] },
      moves: ['move a1 a2'],
      then: expect.objectContaining({ turn: 'blue', phase: 'build', blue: ['a2', 'c3'] }),
    });
  });

  it('is refused while the workers are placed', () => {
    expect(() => porter.example(PLACED.slice(0, 2))).toThrow(/begins with a turn/);
  });

  it('is refused for a card that nobody holds', () => {
    const trials = under({
      'rule:porter': { ...example('porter').rules['rule:porter'], seat: undefined },
      'god-draft': { pool: ['rule:porter', 'pan', 'apollo'] },
    });
    const drafted = ['offer apollo pan', 'choose pan', 'start blue'];
    expect(trials.play(drafted).stopped).toBeNull();
    expect(() => trials.example([...drafted, ...PLACED, 'move a1 a2'])).toThrow(/^Nobody holds `rule:porter`/);
  });

  it('is refused for a move that cannot be read', () => {
    expect(() => porter.example([...PLACED, 'move a1'])).toThrow(/^`move a1` is not a move/);
  });

  it("leaves out the turns that needed the other seat's card, or says that it cannot", () => {
    const trials = under({ ...example('porter').rules, apollo: { seat: 'white' } });
    const swapped = [...PLACED, 'move a1 a2', 'build a1', 'pass', 'move b2 c3'];
    expect(() => trials.example(swapped)).toThrow(/depends on another rule or card/);
    expect(trials.example([...swapped, 'build d3', 'move a2 a3']).moves).toEqual(['move a2 a3']);
  });
});
