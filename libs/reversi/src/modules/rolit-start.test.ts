import { Chance } from '@outflank/rules';
import { assertModule, given, startMatch } from '../../test/given';
import { rolitStart } from './rolit-start';

it.each([3, 4])('makes Rolit for %i with `seats` and `place-beside`', (players) => {
  const size = { 'board-size': { rows: 4, columns: 5 } };
  const chance = new Chance(players);
  let whole = startMatch({ rolit: { players }, ...size });
  let parts = startMatch({ seats: { players }, 'rolit-start': {}, 'place-beside': {}, ...size });
  while (whole.game.turn !== null) {
    expect(parts.choices).toEqual(whole.choices);
    const move = whole.randomChoice(chance);
    [whole, parts] = [whole.play(move), parts.play(move)];
  }
  expect([parts.view.position, parts.game.result]).toEqual([whole.view.position, whole.game.result]);
});

it('keeps its contract', () => {
  assertModule(rolitStart, { 'one-disc-each': given({ 'rolit-start': {} }).broken('rolit-start') });
});
