import { ended, invalid } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { noPass } from './no-pass';

const rules = { 'no-pass': {} };
const stranding = given('[XO../..../XO..]', rules).when('c1');

it('ends when the next player is stuck, though the other could go on', () => {
  stranding.then(ended({ reason: 'no-moves', score: { black: 4, white: 1 } }));
});

it('does not go with automatic passes', () => {
  given({ ...rules, 'auto-pass': {} }).then(invalid(/`auto-pass` and `no-pass` do not go together/));
});

it('keeps its contract', () => {
  assertModule(noPass, {
    'ends-if-first-is-stuck': given('[OX..]', rules).broken('no-pass'),
    'ends-when-next-is-stuck': stranding.broken('no-pass'),
  });
});
