import { catalogue, variantOf } from '../../test/pile';
import { Match } from '../match';
import { rematchContract, rematchGame } from './rematch';

const match = Match.start(catalogue, variantOf({}));
const players = { north: { playerId: 'ann', bot: null }, south: { playerId: null, bot: { id: 'random', version: 1 } } };
const running = { ...match.game, players };
const ended = { ...match.take({ type: 'Resign', actor: null, seat: 'north' }).game, players };
const rematch = (fields, options) =>
  rematchGame({ type: 'Rematch', actor: 'ann', gameId: 'first', previous: ended, ...fields }, match.rules, {
    seed: 0,
    ...options,
  });

it('seats a bot at its present version', () => {
  expect(rematch({ botVersions: { random: 2 } }).game).toMatchObject({
    status: 'playing',
    players: { north: { bot: { id: 'random', version: 2 } }, south: { playerId: 'ann' } },
  });
});

it('has every precondition fail', () => {
  const refused = [
    { previous: { ...ended, setup: { ...ended.setup, origin: 'import' } } },
    { actor: 'cy' },
    { retired: true },
    { previous: { ...ended, position: null } },
    { previous: running },
  ].map((fields) => rematch(fields).refusal.code);
  expect(refused).toEqual(rematchContract.preconditions.map(({ id }) => id));
});

it.each([
  ['same-rules', { rulesHash: 'other' }],
  ['closed-to-strangers', { reserved: {} }],
])('has the postcondition %s fail', (id, changes) => {
  const previous = { ...ended, players: { ...players, south: { playerId: 'bo', bot: null } } };
  const tamper = ([created]) => [{ ...created, data: { ...created.data, ...changes } }];
  expect(() => rematch({ previous }, { tamper })).toThrow(id);
});
