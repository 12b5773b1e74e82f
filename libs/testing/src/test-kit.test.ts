import { given, pile, plugin } from '../../rules/test/pile';
import { accepted, emitted, ended, invalid, position, refused, state, violated } from './expectations';
import { testKit } from './test-kit';

// A kit that passed everything would make every test of a rule worthless.

it.each([
  ['accepted', given().when('4'), accepted(), /refused as over-three/],
  ['refused', given().when('4'), refused('banned'), /over-three/],
  ['refused, with a detail', given().when('4'), refused('over-three', /four/), /At most three/],
  ['state', given(), state({ turn: 'south' }), /north/],
  ['position', given(), position({ lost: 1 }), /lost/],
  ['ended', given(), ended({}), /there is none/],
  ['emitted', given().when('1'), emitted(['TokensTaken', { take: 2 }]), /take/],
  ['violated', given().when('1').tampered({ take: 2 }), violated('ply-counted'), /Expected `ply-counted` to be broken/],
  ['invalid', given({ ban: {} }), invalid(/missing/, 'rules.other'), /at rules.other/],
])('fails an unmet expectation of %s', (_, scenario, expectation, message) => {
  expect(() => scenario.then(expectation)).toThrow(message);
});

it('fails a scenario in which an earlier step is refused', () => {
  expect(() => given().when('4', '1').then(accepted())).toThrow(/A step before the last was refused/);
});

describe('assertModule', () => {
  const module = plugin({
    contract: { Play: { ensures: [{ id: 'acme.idle', description: 'Always.', holds: () => true }] } },
  });
  const kit = testKit(pile, [module]);

  it('wants a proof of every clause', () => {
    expect(() => kit.assertModule(module, {})).toThrow(/need a proof are: acme.idle/);
  });

  it('fails a clause that cannot fail', () => {
    const proof = kit.given({ 'acme.test': {} }).when('1').broken('acme.test');
    expect(() => kit.assertModule(module, { 'acme.idle': proof })).toThrow(/The proof of `acme.idle` fails/);
  });
});
