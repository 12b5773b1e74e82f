import { emitted, ended, join, leave, play, refused, resign, seatBot, state } from '@outflank/testing';
import { given } from '../../test/pile';

const waiting = given().created();

describe('Join', () => {
  it('takes the first free seat, and shows no position before the start', () => {
    waiting
      .when(join('ann'))
      .then(
        emitted(['PlayerJoined', { seat: 'north', playerId: 'ann' }]),
        state({ status: 'waiting', position: null }),
      );
  });

  it('starts the game with the last seat', () => {
    waiting
      .when(join('ann', 'south'), join('bo'))
      .then(emitted(['PlayerJoined', { seat: 'north' }], 'GameStarted'), state({ status: 'playing', turn: 'north' }));
  });

  it('gives a player the seat that is kept for them, and a stranger another', () => {
    const kept = (seat) => given().created({ reserved: { [seat]: 'bo' } });
    kept('south')
      .when(join('bo'))
      .then(emitted(['PlayerJoined', { seat: 'south' }]));
    kept('north')
      .when(join('ann'))
      .then(emitted(['PlayerJoined', { seat: 'south' }]));
    kept('north')
      .when(join('ann'), join('cy'))
      .then(refused('seat-reserved', /Every free seat/));
  });

  it('suggests the seat that was meant, and treats `constructor` as any other word', () => {
    waiting.when(join('ann', 'nroth')).then(refused('unknown-seat', /did you mean `north`/));
    waiting.when(join('ann', 'constructor')).then(refused('unknown-seat'));
  });

  it('seats a creator who names a seat', () => {
    given()
      .created({ seat: 'south' })
      .then(emitted('GameCreated', ['PlayerJoined', { seat: 'south', playerId: 'creator' }]));
  });
});

describe('Leave', () => {
  it('frees the seat for another player', () => {
    given({ 'three-seats': {} })
      .created()
      .when(join('ann'), join('bo'), leave('ann'), join('cy'))
      .then(emitted(['PlayerJoined', { seat: 'north', playerId: 'cy' }]));
  });

  it('ends the game as abandoned with the last player', () => {
    waiting.when(join('ann'), leave('ann')).then(ended({ outcome: 'void', reason: 'abandoned', winners: [] }));
  });
});

describe('a bot', () => {
  it('holds its seat as no player, and moves as the server', () => {
    const seated = waiting.when(seatBot('creator'));
    seated.then(emitted(['PlayerJoined', { seat: 'north', playerId: null, bot: { id: 'random', version: 1 } }]));
    seated.when(join('ann'), () => ({ type: 'Play', actor: null, move: '1' })).then(state({ turn: 'south' }));
    seated.when(join('ann'), play('1', { by: 'creator' })).then(refused('not-seated'));
  });

  it('does not keep a game open that its last person leaves', () => {
    given({ 'three-seats': {} })
      .created()
      .when(seatBot('creator'), join('ann'), leave('ann'))
      .then(ended({ reason: 'abandoned' }));
  });
});

describe('Resign', () => {
  it('gives the game to the other seat, whoever is on turn', () => {
    given()
      .when(resign('south'))
      .then(ended({ outcome: 'win', reason: 'resigned', winners: ['north'] }));
  });

  it('gives up the seat on turn for a player who holds both', () => {
    waiting.when(join('creator'), join('creator'), '1', resign('creator')).then(ended({ winners: ['north'] }));
  });

  it('lets the other two of three play on, past the empty seat', () => {
    const game = given({ 'three-seats': {} });
    game.when(resign('north')).then(emitted(['SeatEliminated', { seat: 'north', next: 'south' }]));
    game.when(resign('south'), play('1')).then(state({ turn: 'east' }));
    game.when(resign('south'), resign('east')).then(ended({ winners: ['north'] }));
  });
});

it('reports a stale version before the turn, with the current one', () => {
  const { refusal } = given()
    .when('1', play('1', { by: 'north', expectedVersion: 4 }))
    .run();
  expect(refusal).toMatchObject({ code: 'version-conflict', fields: { currentVersion: 5 } });
});
