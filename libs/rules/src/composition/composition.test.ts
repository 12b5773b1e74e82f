import { accepted, invalid, position, refused, state, testKit } from '@outflank/testing';
import { catalogue, given, pile, plugin, variantOf } from '../../test/pile';
import { Catalogue } from '../catalogue';
import { describeContracts } from '../describe';
import { z } from '../index';
import { Match } from '../match';
import { redecideCreation } from '../operations/redecide';
import { composeRules } from './rules';

const withPlugin = (fields, rules = {}) => testKit(pile, [plugin(fields)]).given({ 'acme.test': {}, ...rules });
const playClauses = (variant) =>
  describeContracts(composeRules(catalogue, variant.resolved))
    .find(({ name }) => name === 'Play')
    .preconditions.slice(-4)
    .map(({ id, module }) => [id, module]);

describe('composing modules', () => {
  it('does not depend on the order in which the rules are written', () => {
    const rules = { 'ban:b': { take: 2 }, greedy: {}, 'ban:a': { take: 3 } };
    const [written, reversed] = [rules, Object.fromEntries(Object.entries(rules).reverse())].map((each) =>
      variantOf(each),
    );
    expect(reversed.hash).toBe(written.hash);
    expect(playClauses(reversed)).toEqual([
      ['over-four', 'greedy'],
      ['too-few-left', null],
      ['banned', 'ban:a'],
      ['banned', 'ban:b'],
    ]);
  });

  it('lets a module replace a clause, and refuses with the new code', () => {
    given({ greedy: {} }).when('4').then(accepted());
    given({ greedy: {} }).when('5').then(refused('over-four'));
  });

  it('gathers every part of a shared slot', () => {
    given({ 'ban:a': { take: 1 }, 'ban:b': { take: 3 } }).then(state({ legalMoves: ['2'] }));
  });

  it('keeps the usual clause wherever an occasional replacement does not apply', () => {
    const opening = { id: 'opening', description: 'Up to five.', applies: ({ ply }) => ply === 0, holds: () => true };
    const game = withPlugin({ contract: { Play: { requiresInstead: { 'over-three': opening } } } });
    game.when('5').then(accepted());
    game.when('1', '5').then(refused('over-three'));
  });

  it('drops a waived clause', () => {
    withPlugin({ contract: { Play: { waives: ['over-three'] } } })
      .when('5')
      .then(accepted());
  });

  it('lets a module remember, through events alone', () => {
    const strategy = (_, self) => ({
      remembers: ({ memory, turn }, take) => [self.remember(turn, (self.recall(memory, turn) ?? 0) + take)],
    });
    withPlugin({ strategy })
      .when('1', '3', '2')
      .then(position({ memory: { 'acme.test': { north: 3, south: 3 } } }));
  });

  it('shows a module its parameters and its state with sorted keys, and frozen, however they were stored', () => {
    const seen = [];
    const strategy = (parameters, self) => ({
      remembers: ({ memory }) => {
        seen.push(parameters, self.recall(memory, null));
        return [self.remember(null, { z: 1, aaa: 2 })];
      },
    });
    withPlugin({ parameters: z.record(z.string(), z.int()), strategy }, { 'acme.test': { z: 1, aaa: 2 } })
      .when('1', '1')
      .then(accepted());
    for (const value of seen.slice(-2))
      expect([Object.keys(value), Object.isFrozen(value)]).toEqual([['aaa', 'z'], true]);
  });

  it("does not parse a variant's parameters again for a game's own rules", () => {
    let parsed = 0;
    const loaded = new Catalogue([pile], [plugin({ parameters: z.strictObject({}).refine(() => ++parsed) })]);
    Match.start(loaded, variantOf({ 'acme.test': {} }, loaded), { overrides: { greedy: {} } });
    expect(parsed).toBe(1);
  });

  it('names the module that threw', () => {
    const remembers = () => {
      throw new Error('Out of ink.');
    };
    const { violation } = withPlugin({ strategy: () => ({ remembers }) })
      .when('1')
      .run();
    expect(violation).toMatchObject({ code: 'contract-violated', detail: 'Module `acme.test` threw: Out of ink.' });
  });
});

describe('conflicts', () => {
  it('names both modules and the slot that takes one', () => {
    withPlugin({ strategy: () => ({ size: 5 }) }, { 'pile-size': {} }).then(
      invalid(/`acme.test` and `pile-size` do not go together. Both fill the slot `size`/),
    );
  });

  it('gives the reason that a module declared for a tag', () => {
    given({ greedy: {}, 'three-seats': {} }).then(invalid(/`greedy` and `three-seats`.*would not go round/));
  });

  it('refuses two replacements of one clause', () => {
    const mine = { id: 'mine', description: 'Any.', holds: () => true };
    withPlugin({ contract: { Play: { requiresInstead: { 'over-three': mine } } } }, { greedy: {} }).then(
      invalid(/Both replace the clause `over-three`/),
    );
  });

  it("puts a module's objection at its parameter, and names whoever fills the slot that it is against", () => {
    given({ ban: { take: 4 } }).then(invalid(/^`ban`: Nobody can take 4/, 'rules.ban.take'));
    given({ ban: { take: 5 }, greedy: {} }).then(invalid(/`ban` and `greedy` do not go together/, 'rules.ban.take'));
  });
});

describe('module versions', () => {
  const sized = (version, size) => plugin({ version, parameters: z.strictObject({}), strategy: () => ({ size }) });
  const old = variantOf({ 'acme.test': {} }, new Catalogue([pile], [sized(1, 5)]));
  const upgraded = new Catalogue([pile], [sized(1, 5), sized(2, 7)]);

  it('keeps a resolved variant on the version that it pinned, and gives new ones the latest', () => {
    expect(Match.start(upgraded, old).view.position.left).toBe(5);
    expect(Match.start(upgraded, variantOf({ 'acme.test': {} }, upgraded)).view.position.left).toBe(7);
  });

  it('never falls back on another version', () => {
    expect(() => Match.start(new Catalogue([pile], [sized(2, 7)]), old)).toThrow(
      /version 1 of `acme.test`, which is not loaded/,
    );
  });

  it('refuses to load one version twice', () => {
    expect(() => new Catalogue([pile], [sized(1, 5), sized(1, 6)])).toThrow(/`acme.test` is loaded twice/);
  });
});

describe('a module that activates others', () => {
  const card = (version, take) =>
    plugin({ id: 'acme.card', version, tags: ['card'], strategy: () => ({ banned: take }) });
  const draft = plugin({
    parameters: z.strictObject({ pool: z.array(z.string()) }),
    activates: ({ pool }) => ({ ids: pool, tag: 'card', parameters: {}, listedIn: 'pool' }),
  });
  const rules = { 'acme.test': { pool: ['acme.card'] } };
  const [old, upgraded] = [[card(1, 1)], [card(1, 1), card(2, 2)]].map(
    (cards) => new Catalogue([pile], [draft, ...cards]),
  );

  it('pins them, and composes them with it', () => {
    const variant = variantOf(rules, old);
    expect(variant.resolved).toEqual({
      gameType: 'pile',
      rules,
      versions: { pile: 1, 'acme.test': 1, 'acme.card': 1 },
    });
    expect(Match.start(upgraded, variant).choices).toEqual(['2', '3']);
  });

  it("decides a game's own rules again at the versions that they then had", () => {
    const variant = variantOf({}, old, ['acme.test']);
    const [{ last }] = Match.start(old, variant, { overrides: rules }).steps;
    expect(redecideCreation(last, variant, upgraded).same).toBe(true);
  });

  it('brings in those that they activate in turn, each once', () => {
    const activates = () => ({ ids: ['acme.card', 'acme.joker'], tag: 'card', parameters: {} });
    const catalogue = new Catalogue(
      [pile],
      [draft, card(1, 1), plugin({ id: 'acme.joker', tags: ['card'], activates })],
    );
    for (const written of [{}, { 'acme.card': {} }]) {
      const variant = variantOf({ 'acme.test': { pool: ['acme.joker'] }, ...written }, catalogue);
      const keys = Match.start(catalogue, variant).rules.instances.map(({ key }) => key);
      expect(keys.sort()).toEqual(['acme.card', 'acme.joker', 'acme.test']);
      expect(variant.resolved.versions['acme.card']).toBe(1);
    }
  });

  it('is refused if another module conflicts with a tag of theirs', () => {
    testKit(pile, [draft, card(1, 1), plugin({ id: 'acme.plain', conflicts: { card: 'It has no cards.' } })])
      .given({ ...rules, 'acme.plain': {} })
      .then(invalid(/`acme.card`, which `acme.test` brings.*It has no cards/, 'rules.acme.test.pool.0'));
  });

  it('takes only modules with the tag that it asks for', () => {
    testKit(pile, [draft, card(1, 1)])
      .given({ 'acme.test': { pool: ['acme.card', 'greedy'] } })
      .then(invalid(/There is no card `greedy`; the choices are `acme.card`/, 'rules.acme.test.pool.1'));
  });
});
