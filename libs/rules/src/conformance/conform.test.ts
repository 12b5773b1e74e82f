import { catalogue, pile, plugin, variantOf } from '../../test/pile';
import { Catalogue } from '../catalogue';
import { Match } from '../match';
import { conform } from './conform';

function failureOf(fields, gameType = pile) {
  const loaded = new Catalogue([gameType], [plugin(fields)]);
  return conform(loaded, variantOf({ 'acme.test': {} }, loaded)).failure;
}
const storedAsAnotherMove = { take: 0, toJSON: () => ({ ply: 1, seat: 'north', next: 'south', take: 1 }) };
const remembering = (value) => ({ strategy: (_, self) => ({ remembers: () => [self.remember(null, value())] }) });

it('passes valid rules, with the same games under the same seed', () => {
  const variant = variantOf({ greedy: {}, ban: { take: 2 } });
  const lengths = (seed) => conform(catalogue, variant, { seed }).matches.map(({ game }) => game.ply);
  expect(conform(catalogue, variant).failure).toBeNull();
  expect(lengths(1)).toHaveLength(10);
  expect(lengths(1)).toEqual(lengths(1));
  expect(lengths(2)).not.toEqual(lengths(1));
});

it.each([
  ['listed-move-refused', { strategy: () => ({ most: 4 }) }],
  ['unlisted-move-accepted', { strategy: () => ({ banned: 2 }) }],
  ['invalid-event', { strategy: () => ({ remembers: () => [{ type: 'Surprise', data: {} }] }) }],
  ['invalid-event', remembering(() => 'a\0b')],
  ['contract-violated', remembering(() => new Set())],
  ['contract-violated', remembering(() => ({ ratio: 1 / 0 }))],
  ['replay-differs', { strategy: () => ({ remembers: () => [{ type: 'TokensTaken', data: storedAsAnotherMove }] }) }],
  ['not-repeatable', remembering(() => Math.random())],
])('finds %s', (code, fields) => {
  expect(failureOf(fields)).toMatchObject({ code });
});

it('finds a game that never ends', () => {
  const banEvery = { 'ban:a': { take: 1 }, 'ban:b': { take: 2 }, 'ban:c': { take: 3 } };
  expect(conform(catalogue, variantOf(banEvery)).failure).toMatchObject({ code: 'endless-game' });
});

it('gives the moves and the seed that break a postcondition', () => {
  const neverSix = { id: 'acme.never-six', description: 'Never six.', holds: ({ after }) => after.position.left !== 6 };
  const loaded = new Catalogue([pile], [plugin({ contract: { Play: { ensures: [neverSix] } } })]);
  const variant = variantOf({ 'acme.test': {} }, loaded);
  const { failure } = conform(loaded, variant);
  expect(failure).toMatchObject({ code: 'contract-violated', module: 'acme.test', clauses: ['acme.never-six'] });
  const replay = () => failure.moves.reduce((match, move) => match.play(move), Match.start(loaded, variant, failure));
  expect(replay).toThrow(/acme.never-six/);
});

it('stops on request', () => {
  let asked = 0;
  const { matches } = conform(catalogue, variantOf({}), { shouldStop: () => ++asked > 2 });
  expect(matches.map(({ game }) => game.ply)).toEqual([1]);
});
