import { after, assertClausesProved, join, leave, pass, play, resign, seatBot, timeout } from '@outflank/testing';
import { given, TWO_TEAMS } from '../../test/pile';
import { describeContracts } from '../describe';

const lifecycle = describeContracts({ contracts: {} });
const contractOf = (name) => lifecycle.filter((operation) => operation.name === name);

const waiting = given().created();
const oneSeated = waiting.when(join('ann', 'north'));
const playing = given();
const over = given({ 'pile-size': { tokens: 1 } }).when('1');
const stuck = given({ 'pile-size': { tokens: 3 }, ban: { take: 1 } }).when('2');
const ofThree = given({ 'three-seats': {} });

const withBot = waiting.when(seatBot('creator', 'south'));
const timed = (rules) => given({ clock: { initialSeconds: 5 }, ...rules });

const source = { batch: 'b', format: 'pgn', site: null, playedOn: null, tournament: null, ratings: {} };
const imported = given().created({ imported: { source } });
const recorded = imported.when(join('north', 'north'), join('south', 'south'));
const conclude = (fields) => () => ({
  type: 'Conclude',
  actor: null,
  result: { outcome: 'win', reason: 'recorded', winners: ['south'], score: null, ...fields },
});

const command =
  (type, fields = {}) =>
  () => ({ type, actor: null, ...fields });
const claim = (actor) => command('Claim', { actor });
const abort = (reason) => command('Abort', { reason });
const award = (seat) => command('Award', { seat });
const offer = (actor, fields = {}) => command('OfferDraw', { actor, ...fields });
const decline = (actor) => command('DeclineDraw', { actor });
const offered = playing.when(offer('north'));
const voidMisread = command('Void', { reason: 'misread' });
const giveBack = (ms) => command('GiveTimeBack', { ms });

const adding = (type, data) => (events) => [...events, { type, data }];
const without = (type) => (events) => events.filter((event) => event.type !== type);
const either = (holds, fails) => ({ holds, fails });

const turnProofs = (ready, step) => ({
  'not-seated': either(ready.when(step()), ready.when(step({ by: 'stranger' }))),
  'version-conflict': either(ready.when(step()), ready.when(step({ expectedVersion: 1 }))),
  'game-over': either(ready.when(step()), over.when(step({ by: 'north' }))),
  'game-not-started': either(ready.when(step()), oneSeated.when(step({ by: 'ann' }))),
  'not-your-turn': either(ready.when(step({ by: 'south' })), ready.when(step({ by: 'north' }))),
  'ply-counted': ready.when(step()).tampered({ ply: 7 }),
  'game-goes-on': ready.when(step()).tampered({ next: 'nobody' }),
});

const drawProofs = (holds, step) => ({
  'not-seated': either(holds, offered.when(step('stranger'))),
  'game-over': either(holds, timed().when(offer('north'), after(5, step('south')))),
  'game-not-started': either(holds, oneSeated.when(step('ann'))),
  'already-eliminated': either(holds, ofThree.when(resign('east'), offer('north'), step('east'))),
  'play-untouched': holds.tampered(adding('TokensTaken', { take: 1 })),
});
const withdrawn = [offer('north'), decline('north')];

const proofs = {
  CreateGame: {
    'seat-reserved': either(
      given().created({ seat: 'north', reserved: { south: 'bo' } }),
      given().created({ seat: 'north', reserved: { north: 'bo' } }),
    ),
    'variant-retired': either(waiting, given().created({ retired: true })),
    'option-not-allowed': either(
      given().created({ overrides: { greedy: {} } }, ['greedy']),
      given().created({ overrides: { greedy: {} } }, ['pile-size']),
    ),
    'invalid-variant': either(
      given().created({ overrides: { 'pile-size': { tokens: 1 } } }, ['pile-size']),
      given().created({ overrides: { 'pile-size': { tokens: 0 } } }, ['pile-size']),
    ),
    'unknown-seat': either(given().created({ seat: 'south' }), given().created({ reserved: { east: 'bo' } })),
    'rules-pinned': waiting.tampered({ versions: { pile: 2 } }),
    'seats-free': waiting.tampered(adding('PlayerJoined', { seat: 'north', playerId: 'bo', bot: null })),
  },
  Join: {
    'unknown-seat': either(oneSeated, waiting.when(join('ann', 'east'))),
    'seat-taken': either(oneSeated.when(join('bo', 'south')), oneSeated.when(join('bo', 'north'))),
    'seat-reserved': either(
      given()
        .created({ reserved: { north: 'ann' } })
        .when(join('ann', 'north')),
      given()
        .created({ reserved: { north: 'ann' } })
        .when(join('bo', 'north')),
    ),
    'game-full': either(oneSeated.when(join('bo')), playing.when(join('bo'))),
    'already-seated': either(waiting.when(join('creator'), join('creator')), oneSeated.when(join('ann'))),
    'game-over': either(oneSeated, oneSeated.when(leave('ann'), join('bo'))),
    'seat-held': oneSeated.tampered({ seat: 'south' }),
    'other-seats-kept': oneSeated.tampered(adding('PlayerJoined', { seat: 'south', playerId: 'bo', bot: null })),
    'starts-when-full': playing.tampered(without('GameStarted')),
    'game-goes-on': playing.tampered({ next: null }, 'GameStarted'),
  },
  SeatBot: {
    forbidden: either(withBot, waiting.when(seatBot('ann'))),
    'unknown-seat': either(withBot, waiting.when(seatBot('creator', 'east'))),
    'seat-taken': either(withBot, withBot.when(seatBot('creator', 'south'))),
    'seat-reserved': either(
      withBot,
      given()
        .created({ reserved: { south: 'creator' } })
        .when(seatBot('creator', 'south')),
    ),
    'game-full': either(withBot, playing.when(seatBot('creator'))),
    'game-over': either(withBot, oneSeated.when(leave('ann'), seatBot('creator'))),
    'bot-seated': withBot.tampered({ bot: null }),
    'other-seats-kept': withBot.tampered(adding('PlayerJoined', { seat: 'north', playerId: 'bo', bot: null })),
    'starts-when-full': withBot.when(seatBot('creator')).tampered(without('GameStarted')),
    'game-goes-on': withBot.when(seatBot('creator')).tampered({ next: null }, 'GameStarted'),
  },
  Timeout: {
    'time-left': either(timed().when(after(5, timeout())), timed().when(after(4.999, timeout()))),
    'late-seat-eliminated': timed()
      .when(after(5, timeout()))
      .tampered({ remainingMs: { north: 1, south: 5000 } }),
    'last-seat-wins': timed().when(after(5, timeout())).tampered({ reason: 'resigned' }, 'GameEnded'),
    'game-goes-on': timed({ 'three-seats': {} }).when(after(5, timeout())).tampered({ next: 'north' }),
  },
  Play: {
    ...turnProofs(playing.when('1'), (options) => play('1', options)),
    'unreadable-move': either(playing.when('1'), playing.when('one')),
  },
  Pass: {
    ...turnProofs(stuck, pass),
    'pass-recorded': stuck.when('pass').tampered(([{ data }]) => [{ type: 'TokensTaken', data: { ...data, take: 0 } }]),
  },
  Resign: {
    'not-seated': either(playing.when(resign('north', 'north')), playing.when(resign('north', 'south'))),
    'game-over': either(playing.when(resign('south')), over.when(resign('south'))),
    'game-not-started': either(playing.when(resign('north')), oneSeated.when(resign('ann'))),
    'already-eliminated': either(ofThree.when(resign('east')), ofThree.when(resign('east'), resign('east'))),
    'seat-eliminated': ofThree.when(resign('east')).tampered({ seat: 'south' }),
    'last-seat-wins': playing.when(resign('north')).tampered({ winners: ['north'] }, 'GameEnded'),
    'game-goes-on': ofThree.when(resign('north')).tampered({ next: 'north' }),
  },
  OfferDraw: {
    ...drawProofs(offered, offer),
    'draw-not-allowed': either(offered, withBot.when(join('ann'), offer('ann'))),
    'draw-already-offered': either(offered, offered.when(offer('north'))),
    'no-draw-offer': either(
      offered.when(offer('south', { accept: true })),
      playing.when(...withdrawn, offer('south', { accept: true })),
    ),
    'too-many-draw-offers': either(
      playing.when(...withdrawn, ...withdrawn, offer('north')),
      playing.when(...withdrawn, ...withdrawn, ...withdrawn, offer('north')),
    ),
    'agreement-recorded': offered.tampered({ seat: 'south' }),
    'drawn-when-all-agree': offered.when(offer('south')).tampered(without('GameEnded')),
  },
  DeclineDraw: {
    ...drawProofs(offered.when(decline('south')), decline),
    'no-draw-offer': either(offered.when(decline('south')), playing.when(decline('south'))),
    'offer-gone': offered.when(decline('south')).tampered(without('DrawDeclined')),
  },
  Leave: {
    'not-seated': either(oneSeated.when(leave('ann')), oneSeated.when(leave('bo'))),
    'game-over': either(oneSeated.when(leave('ann')), over.when(leave('north'))),
    'game-already-started': either(oneSeated.when(leave('ann')), playing.when(leave('north'))),
    'seat-freed': oneSeated.when(leave('ann')).tampered({ seat: 'south' }),
    'other-seats-kept': oneSeated
      .when(leave('ann'))
      .tampered(adding('PlayerJoined', { seat: 'south', playerId: 'bo', bot: null })),
    'abandoned-when-empty': oneSeated.when(leave('ann')).tampered(without('GameEnded')),
  },
  Conclude: {
    forbidden: either(recorded.when(conclude()), playing.when(conclude())),
    'game-over': either(recorded.when(conclude()), recorded.when(conclude(), conclude())),
    'game-not-started': either(recorded.when(conclude()), imported.when(conclude())),
    'impossible-result': either(
      recorded.when(conclude({ reason: 'timeout' })),
      recorded.when(conclude({ winners: ['east'] })),
    ),
    'ends-as-recorded': recorded.when(conclude()).tampered({ winners: ['north'] }),
  },
  Claim: {
    'not-seated': either(playing.when(claim('south')), playing.when(claim('stranger'))),
    'game-over': either(playing.when(claim('south')), over.when(claim('south'))),
    'game-not-started': either(playing.when(claim('south')), oneSeated.when(claim('ann'))),
    'already-eliminated': either(ofThree.when(claim('east')), ofThree.when(resign('east'), claim('east'))),
    'claim-not-allowed': either(playing.when(claim('south')), playing.when(claim('north'))),
    'absent-seat-eliminated': ofThree.when(claim('east')).tampered({ seat: 'east' }),
    'last-seat-wins': playing.when(claim('south')).tampered({ winners: ['north'] }, 'GameEnded'),
    'game-goes-on': ofThree.when(claim('east')).tampered({ next: 'north' }),
  },
  GiveTimeBack: {
    'time-not-taken': either(timed().when(after(2, giveBack(2000))), timed().when(after(2, giveBack(2001)))),
    'game-over': either(timed().when(after(9, giveBack(4001))), timed().when(after(9, giveBack(4000)))),
    'deadline-moved': timed()
      .when(after(2, giveBack(1000)))
      .tampered({ deadline: new Date(5000).toISOString() }),
    'other-clocks-kept': timed()
      .when(after(2, giveBack(1000)))
      .tampered({ remainingMs: { north: 4000, south: 6000 } }),
  },
  Abort: {
    'game-over': either(playing.when(abort('rules-failed')), over.when(abort('rules-failed'))),
    'impossible-result': either(waiting.when(abort('expired')), playing.when(abort('expired'))),
    'nobody-wins': waiting.when(abort('expired')).tampered({ outcome: 'draw' }),
  },
  Award: {
    'unknown-seat': either(playing.when(award('south')), playing.when(award('east'))),
    'game-over': either(playing.when(award('south')), over.when(award('south'))),
    'game-not-started': either(playing.when(award('south')), waiting.when(award('south'))),
    'already-eliminated': either(ofThree.when(award('east')), ofThree.when(resign('east'), award('east'))),
    'seat-wins': playing.when(award('south')).tampered({ winners: ['north'] }),
  },
  Void: {
    'not-imported': either(recorded.when(voidMisread), playing.when(voidMisread)),
    'game-voided': playing.when(command('Void')).tampered(without('GameVoided')),
    'result-kept': playing.when(command('Void')).tampered({ reason: 'abandoned' }),
  },
  End: {
    'result-consistent': over.tampered({ outcome: 'draw' }, 'GameEnded'),
    'teams-share-result': given({ teams: TWO_TEAMS, 'pile-size': { tokens: 1 } })
      .when('1')
      .tampered({ winners: ['north'] }, 'GameEnded'),
  },
  Start: {},
};

// Fork and Rematch are not given to `decide`, so their clauses are proved in their own tests.
it.each(lifecycle.map(({ name }) => name).filter((name) => name !== 'Fork' && name !== 'Rematch'))(
  'has every clause of %s hold, and fail',
  (name) => {
    assertClausesProved(contractOf(name), proofs[name]);
  },
);
