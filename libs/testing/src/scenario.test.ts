import { spawnSync } from 'node:child_process';
import { given } from '../../rules/test/pile';
import { accepted, refused } from './expectations';

const MESSAGE = /This scenario checks nothing.*End it with an expectation/;

describe.each([
  ['accepted', given().when('1')],
  ['refused', given().when('4')],
])('a scenario with no expectation, whose last move is %s', (_, scenario) => {
  // eslint-disable-next-line jest/expect-expect -- `failing` is the assertion: Jest itself must fail this test.
  it.failing('fails the Jest test that returns it', () => scenario);

  it('says why when it is awaited', async () => {
    await expect(async () => await scenario).rejects.toThrow(MESSAGE);
  });

  it('says why when a runner wraps `resolve`, as Jest does', async () => {
    await expect(new Promise((resolve, reject) => scenario.then(() => resolve(), reject))).rejects.toThrow(MESSAGE);
  });

  it('refuses an empty `then`', () => {
    expect(() => scenario.then()).toThrow(MESSAGE);
  });
});

it('fails each test under `node --test` that returns or awaits a scenario', () => {
  const loader = require.resolve('../../../test/load-typescript.js');
  const file = require.resolve('../test/returned-scenarios.js');
  const args = ['--require', loader, '--test', '--test-reporter=tap', file];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });

  expect(stdout.match(/^(not )?ok .*/gm)).toEqual([
    'not ok 1 - returns an accepted scenario',
    'not ok 2 - returns a refused scenario',
    'not ok 3 - awaits an accepted scenario',
    'not ok 4 - awaits a refused scenario',
    'ok 5 - returns a checked scenario',
  ]);
  expect(stdout.match(/error: .*/g)).toEqual(Array(4).fill(expect.stringMatching(MESSAGE)));
});

describe("an author's own expectations", () => {
  it('run in order, whether they are anonymous, bound or take no argument', () => {
    const seen = [];
    const note = (label, { kind }) => seen.push(`${label} ${kind}`);
    given()
      .when('4')
      .then(() => seen.push('bare'), note.bind(null, 'bound'));
    given()
      .when('4')
      .then(
        (result) => note('first', result),
        (result) => note('second', result),
        refused('over-three'),
      );

    expect(seen).toEqual(['bare', 'bound refused', 'first refused', 'second refused']);
  });

  it('fail the test by throwing', () => {
    const own = ({ state }) => {
      throw new Error(`${state.turn} is on turn.`);
    };

    expect(() => given().when('1').then(accepted(), own)).toThrow('south is on turn.');
  });
});
