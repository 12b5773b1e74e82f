import { catalogue, variantOf } from '../../test/pile';
import { Match } from '../match';
import { redecide, redecideCreation } from './redecide';

const variant = variantOf({ 'starting-player': { seat: 'random' } }, catalogue, ['pile-size']);
const played = (seed) => Match.start(catalogue, variant, { seed, overrides: { 'pile-size': {} } }).play('2');
const changed = (recorded, data) => ({
  ...recorded,
  events: recorded.events.map((event) => ({ ...event, data: { ...event.data, ...data } })),
});

it('decides every command of a game again to the same events, draws included', () => {
  const starters = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const [created, ...later] = played(seed).steps;
    expect(redecideCreation(created.last, variant, catalogue)).toEqual({ same: true, game: created.game });
    for (const { previous, last, rules, game } of later) {
      expect(redecide(previous.game, last, rules)).toEqual({ same: true, game });
    }
    starters.add(later[1].game.turn);
  }
  expect(starters).toEqual(new Set(['north', 'south']));
});

it('reports an outcome that the rules do not give, and a move that they refuse', () => {
  const { previous, last, rules } = played(1);
  expect(redecide(previous.game, changed(last, { ply: 9 }), rules).message).toMatch(
    /"ply":9.*but the rules give.*"ply":1/,
  );
  expect(redecide(previous.game, changed(last, { take: 5 }), rules).message).toMatch(/refuse it as over-three/);
  expect(redecide(previous.game, { ...last, type: 'Wave' }, rules).message).toMatch(/Wave is not a command/);
});

it('reports a game whose stored rules were altered', () => {
  const [{ last }] = played(1).steps;
  const altered = changed(last, { resolvedOverrides: { 'pile-size': { tokens: 3 } } });
  expect(redecideCreation(altered, variant, catalogue).same).toBe(false);
});
