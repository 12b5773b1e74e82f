import { Match } from '@outflank/rules';
import { accepted, emitted, refused } from '@outflank/testing';
import { chaos } from '.';
import { adding, assertModule, catalogue, dealt, given, givenBoard, resolve, toPlay } from '../../test/given';

const SIMPLE = [
  'apollo',
  'artemis',
  'athena',
  'atlas',
  'demeter',
  'hephaestus',
  'hermes',
  'minotaur',
  'pan',
  'prometheus',
];

const drawnIn = (scenario) => scenario.run().state.position.uses.blue[1];

/** The scenario, with the first seed that ends it on this power. */
function drawing(god, scenario) {
  for (let seed = 1; seed < 200; seed++) if (drawnIn(scenario.seeded(seed)) === god) return scenario.seeded(seed);
  throw new Error(`No seed draws ${god}.`);
}

const asPan = drawing('pan', givenBoard('3 . . . 3 / B . . . W', 'chaos'));

it('draws once the cards are dealt, and stores the seed', () => {
  given(dealt('chaos')).then(
    emitted('PlayerJoined', 'GameStarted', ['PowersChanged', { card: 'chaos' }], 'ModuleStateSet'),
  );
  const chosen = given({ 'god-draft': { pool: ['chaos', 'zeus'] } }).when(
    'offer chaos zeus',
    'choose zeus',
    'start blue',
  );
  expect(SIMPLE).toContain(drawnIn(chosen));
  expect(chosen.run().events[0].data.seed).toEqual(expect.any(Number));
});

it("has the drawn god's power and clauses", () => {
  drawing('atlas', givenBoard('B', 'chaos')).when('move a1 b1', 'dome a1').then(accepted());
  drawing('artemis', givenBoard('B', 'chaos')).when('move a1 b1', 'move b1 a1').then(refused('second-step-goes-on'));
});

it("draws after a dome on either seat's turn, and not after a block", () => {
  expect(drawnIn(asPan.when('move a1 b1', 'build a1'))).toBe('pan');
  expect(drawnIn(asPan.when('move a1 b1', 'dome a2'))).not.toBe('pan');
  expect(drawnIn(asPan.when('move a1 b1', 'build a1', 'move e1 d1', 'dome e2'))).not.toBe('pan');
});

it('draws once for two domes, when the turn is over', () => {
  const first = drawing('demeter', givenBoard('3 3 / B', 'chaos')).when('move a1 b1', 'dome a2');
  first.then(toPlay('blue', 'second-build'), emitted('DomeBuilt'));
  expect(
    first
      .when('dome b2')
      .run()
      .events.filter(({ type }) => type === 'PowersChanged'),
  ).toHaveLength(1);
});

it('comes to every simple god that nobody holds before any comes again, and the log holds only past draws', () => {
  const heights = Array(9).fill('000000000');
  const start = { heights, workers: { blue: ['a1'], white: ['a8'] } };
  const rules = { 'board-size': { rows: 9, columns: 9 }, 'start-position': start, ...dealt('chaos', 'atlas') };
  let match = Match.start(catalogue, resolve(rules).value, { seed: 3 });
  const drawn = () => match.view.position.uses.blue[1];
  const seen = [drawn()];
  const path = ['a8', 'b8', 'c8', 'd8', 'e8', 'f8', 'g8', 'h8', 'i8', 'i7'];
  for (const [index, to] of path.slice(1).entries()) {
    while (match.game.turn === 'blue')
      match = match.play(
        match.choices.includes('pass') ? 'pass' : match.choices.findLast((move) => /[1-4]$/.test(move)),
      );
    expect(match.view.position.powers.blue.drawn).toEqual(seen);
    match = match.play(`move ${path[index]} ${to}`).play(`dome ${path[index]}`);
    seen.push(drawn());
  }
  expect(seen.slice(0, 9).sort()).toEqual(SIMPLE.filter((god) => god !== 'atlas'));
  expect(seen[9]).not.toBe(seen[8]);
});

it("no longer bars a climb once he has lost Athena's power", () => {
  const climbed = drawing('athena', givenBoard('3 / B 1 . 1 W', 'chaos')).when('move a1 b1');
  climbed.when('build a1', 'move e1 d1').then(refused('climb-barred'));
  climbed.when('dome a2', 'move e1 d1').then(accepted());
});

it('keeps its contract', () => {
  const using = (god) => ({ card: 'chaos', uses: { blue: ['chaos', god], white: [] } });
  assertModule(chaos, {
    'draws-after-domes': asPan.when('move a1 b1', 'build a1').tampered(adding('PowersChanged', using('apollo'))),
    'draws-unused-god': asPan.when('move a1 b1', 'dome a2').tampered(using('zeus'), 'PowersChanged'),
  });
});
