import { importGames } from '@outflank/archive';
import { fileInMemory } from '@outflank/records';
import { Catalogue, Chance, seedFor } from '@outflank/rules';
import { example } from '../../libs/santorini/test/example-cards';
import { newTournament } from '../../libs/tournaments/test/club';
import { gameWithBots, publish, stateWhen, twoPlayers, WIPE_OUT } from '../games';
import { houseRule } from '../house-rules';
import { playerWithLogin } from '../logins';
import { ADMIN_TOKEN, type TestNode } from '../server';
import { contentsOfLog, contentsOfRelease } from './contents';

/** A random game may never use its module's power, so modules get more games while an event type is missing. */
const ROUNDS = 5;
/** Under some powers, random play need never end. Such a game is left in play, unless it has a clock. */
const MOST_PLIES = 100;
const IMPORTED = `[Event "Club night"]\n[Date "2024.03.09"]\n[Black "Cy"]\n[White "Di"]\n1. ${WIPE_OUT.join(' ')} 64-0\n`;

/** Fills a server's log with everything that this build can store. */
export async function playEverything(node: TestNode): Promise<void> {
  const catalogue = node.app.get(Catalogue);
  const missing = async () => {
    const stored = await contentsOfLog(node.database);
    return contentsOfRelease(catalogue).filter((name) => !stored.includes(name));
  };
  await playLifecycles(node);
  await playHouseRules(node);
  await playTournament(node);
  await playRatedGames(node);
  await playSantorini(node);
  await importGames(node.database, catalogue, [{ file: fileInMemory('club.pgn', Buffer.from(IMPORTED)) }]);

  const definitions = catalogue.gameTypes.flatMap(({ id: gameType }) =>
    catalogue.modules(gameType).map(({ id, example: parameters = {} }) => ({
      name: `${gameType}-with-${id}`,
      gameType,
      rules: { [id]: parameters },
    })),
  );
  for (const definition of definitions) await publish(node, definition);
  const player = await node.player('Ada');
  for (let round = 0; round < ROUNDS && (await missing()).length > 0; round++) {
    const playing = definitions.map(async ({ name }, index) =>
      playAtRandom(node, await alone(node, player, { variant: name }), player, new Chance(seedFor(round, index))),
    );
    await Promise.all(playing);
  }
  const left = await missing();
  if (left.length > 0) throw new Error(`No game has stored ${left.join(', ')}. Add one to ${__filename}.`);
}

async function playTournament(node: TestNode): Promise<void> {
  const club = await newTournament(node, 4);
  const [played, forfeited] = await club.pair();
  await club.finish(played, WIPE_OUT);
  await club.admin.withdraw(club.id, forfeited.seats.black);
  await club.admin.setResult(club.id, played.gameId, { outcome: 'draw' });
  await club.admin.end(club.id);
}

/** A win, and a draw that is declined before it is agreed. */
async function playRatedGames(node: TestNode): Promise<void> {
  const seats = { black: await playerWithLogin(node, 'Flo'), white: await playerWithLogin(node, 'Gil') };
  await node.play(await node.game(seats, { rated: true }), seats, WIPE_OUT);
  const drawn = await node.game(seats, { rated: true });
  await node.play(drawn, seats, WIPE_OUT.slice(0, 4));
  const path = `/v1/games/${drawn.id}/draw`;
  await node.post(path, seats.black.token);
  await node.call('DELETE', path, { token: seats.white.token });
  for (const { token } of [seats.white, seats.black]) await node.post(path, token);
}

/** A card that is written as data, and one of three seats going out. */
async function playSantorini(node: TestNode): Promise<void> {
  const player = await node.player('Hal');
  await publish(node, example('porter'));
  for (const seed of [1, 2, 3])
    await playAtRandom(node, await alone(node, player, { variant: 'porter' }), player, new Chance(seed));

  const three = await playAtRandom(
    node,
    await alone(node, player, { variant: 'santorini-three' }),
    player,
    new Chance(1),
    20,
  );
  await node.post(`/v1/games/${three.id}/resign`, player.token, { seat: three.turn });
}

async function alone(node: TestNode, { token }, body: object) {
  let { state } = await node.post('/v1/games', token, body);
  while (state.status === 'waiting') ({ state } = await node.post(`/v1/games/${state.id}/join`, token));
  return state;
}

async function playAtRandom(node: TestNode, from, player, chance: Chance, plies = MOST_PLIES) {
  let state = from;
  while (state.status === 'playing' && state.ply < plies) {
    const choices = state.legalMoves.length > 0 ? state.legalMoves : ['pass'];
    [state] = await node.play(state, { [state.turn]: player }, [chance.pick(choices)]);
  }
  if (state.clock?.deadline) await node.post(`/v1/games/${state.id}/resign`, player.token, { seat: state.turn });
  return state;
}

/** Actions, changed squares, a kept turn, an optional pass, a drawn effect and a rule's ending, with a fork in mid-turn. */
async function playHouseRules(node: TestNode): Promise<void> {
  const seats = await twoPlayers(node);
  const parents = ['wall', 'two-discs', 'free-pass', 'random-holes'];
  for (const name of parents) await publish(node, houseRule(name));
  await publish(node, { name: 'house', extends: parents });
  const game = await node.game(seats, { variant: 'house' });
  await node.play(game, seats, ['f5', 'f6', 'wall d3', 'pass', 'pass']);
  const { state: fork } = await node.post(`/v1/games/${game.id}/fork`, seats.black.token, { ply: 2, seat: 'black' });
  await node.play((await node.post(`/v1/games/${fork.id}/join`, seats.white.token)).state, seats, ['wall c4']);
}

/** What random play never does. */
async function playLifecycles(node: TestNode): Promise<void> {
  const seats = await twoPlayers(node);
  const { black: ada, white: bo } = seats;
  const act = ({ id }, action: string, token: string, body?: object) =>
    node.post(`/v1/games/${id}/${action}`, token, body);

  const won = await node.game(seats, { name: 'Final' });
  await node.play(won, seats, WIPE_OUT);
  const { state: fork } = await act(won, 'fork', ada.token, { ply: 4, seat: 'black' });
  await node.play((await act(fork, 'join', bo.token)).state, seats, WIPE_OUT.slice(4, 6));
  for (const { token } of [ada, bo]) await act(won, 'rematch', token);
  await act(won, 'void', ADMIN_TOKEN);
  await act(await node.game(seats), 'void', ADMIN_TOKEN);
  await act((await node.post('/v1/games', ada.token, { seat: 'black' })).state, 'leave', ada.token);
  await node.post('/v1/games', ada.token, { seat: 'white', reserved: { black: bo.id } });

  await publish(node, { name: 'three', gameType: 'reversi', rules: { rolit: { players: 3 } } });
  const three = await alone(node, ada, { variant: 'three' });
  await act(three, 'resign', ada.token, { seat: three.turn });
  await node.post('/v1/variants/three/retire', ADMIN_TOKEN);
  await node.post('/v1/variants/three/restore', ADMIN_TOKEN);

  await publish(node, { name: 'hasty', extends: 'standard', rules: { clock: { initialSeconds: 0.1 } } });
  await stateWhen(node, await node.game(seats, { variant: 'hasty' }));
  const timed = await node.game(seats, { rules: { clock: { initialSeconds: 600 } } });
  // The server runs on this thread, and gives back the time for which it was blocked.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
  await node.play(timed, seats, ['f5']);
  await act(timed, 'resign', ada.token);
  const withBot = await gameWithBots(node, ada, { black: 'random', white: null });
  await act(await stateWhen(node, withBot, ({ ply }) => ply === 1), 'resign', ada.token);

  const erased = await node.player('Eve');
  await act(await node.game({ black: erased, white: bo }, { name: 'Erased with her' }), 'resign', erased.token);
  await node.call('DELETE', '/v1/players/me', { token: erased.token });
  await node.key('analyst');
}
