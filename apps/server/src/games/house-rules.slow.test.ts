import { importGames } from '@outflank/archive';
import { Database } from '@outflank/database';
import { verifyLog } from '@outflank/games';
import { fileInMemory } from '@outflank/records';
import { Catalogue } from '@outflank/rules';
import { backupOf, restoreInto } from '../../../../test/backups';
import { createEmptyDatabase } from '../../../../test/database';
import { publish, twoPlayers } from '../../../../test/games';
import { houseRule } from '../../../../test/house-rules';
import { problem, startNode, startTestServer } from '../../../../test/server';
import { schemas } from '..';

let server, other, seats;
beforeAll(async () => {
  [server, other] = [await startTestServer(), await startTestServer()];
  seats = await twoPlayers(server);
  const parents = ['wall', 'two-discs', 'free-pass', 'armour', 'random-holes'];
  for (const name of [...parents, 'follow', 'gravity']) await publish(server, houseRule(name));
  await publish(server, { name: 'house', extends: parents });
});
afterAll(() => Promise.all([server.stop(), other.stop()]));

/** White's turn is plies 2 and 3, and the passes end the game. */
const MOVES = ['f5', 'f6', 'wall d3', 'pass', 'pass'];

async function played(moves = MOVES, body: object = { variant: 'house' }) {
  const first = await server.game(seats, body);
  let last = first;
  const states = [first];
  for (const move of moves) states.push(([last] = await server.play(last, seats, [move]))[0]);
  return states;
}

async function forked({ id }, ply: number) {
  const { state } = await server.post(`/v1/games/${id}/fork`, seats.black.token, { ply, seat: 'black' });
  return (await server.post(`/v1/games/${state.id}/join`, seats.white.token)).state;
}

const exported = ({ id }, format = 'json') => server.call('GET', `/v1/games/${id}/export?format=${format}`);

const imported = (text: string) =>
  importGames(other.database, other.app.get(Catalogue), [{ file: fileInMemory('game.json', Buffer.from(text)) }]);

const mismatchesIn = async ({ database, app }) => (await verifyLog(database, app.get(Catalogue))).mismatches;

it('reads and forks a game at each ply with its effects and state, in mid-turn too', async () => {
  const states = await played();
  expect(states.at(-1).result).toMatchObject({ reason: 'end-condition', module: 'rule:free-pass', part: 'endings.0' });
  expect(states[0].position.board.join('').match(/_/g)).toHaveLength(6);
  for (const state of states) expect(await server.get(`/v1/games/${state.id}?ply=${state.ply}`)).toEqual(state);

  for (const state of states.slice(0, -1)) {
    const fork = await forked(state, state.ply);
    const { position, turn, legalMoves, canPass } = state;
    expect(fork).toMatchObject({ position, turn, legalMoves, canPass });
    const ending = (await server.play(fork, seats, MOVES.slice(state.ply))).at(-1);
    expect(ending).toMatchObject({ position: states.at(-1).position, result: states.at(-1).result });
  }
  for (const { token } of Object.values<{ token: string }>(seats))
    await server.post(`/v1/games/${states[0].id}/rematch`, token);
  expect(await mismatchesIn(server)).toEqual([]);
});

it('gives one increment for a turn of two plies, and lets a seat resign in the middle of one', async () => {
  const rules = { clock: { initialSeconds: 600, incrementSeconds: 100 } };
  const states = await played(['f5', 'f6', 'f4'], { variant: 'two-discs', rules });
  expect(states.map(({ clock }) => Math.round(clock.remainingMs.white / 100_000))).toEqual([6, 6, 6, 7]);
  const midTurn = (await played(['f5', 'f6'], { variant: 'two-discs', rules })).at(-1);
  const { state } = await server.post(`/v1/games/${midTurn.id}/resign`, seats.white.token);
  expect(state.result).toMatchObject({ reason: 'resigned', winners: ['black'] });
  expect(await mismatchesIn(server)).toEqual([]);
});

it('previews a game up to the limit of plies', async () => {
  const body = { rules: { rule: { summary: 'Pass at will.', mayPass: true } }, moves: Array(1000).fill('pass') };
  const { state } = await server.post('/v1/preview', undefined, body);
  expect(state).toMatchObject({ ply: 1000, result: { outcome: 'draw', reason: 'ply-limit' } });
});

it('names the rule that refuses a move', async () => {
  for (const [variant, move, code] of [
    ['gravity', 'f5', 'move-forbidden'],
    ['wall', 'wall d4', 'action-not-allowed'],
  ]) {
    const answer = await server.call('POST', '/v1/preview', { body: { variant, moves: [move] } });
    expect(answer).toMatchObject(problem(422, code, { module: `rule:${variant}` }));
  }
});

it.each(['\\u0000', '\\x00', '\\ud800'])('refuses a rule that writes %s in an expression', async (escape) => {
  const rule = {
    summary: 'A rule.',
    state: { word: { initial: '' } },
    actions: { say: { do: [{ remember: 'word', value: `"${escape}"` }] } },
  };
  const answer = await server.call('POST', '/v1/preview', { body: { rules: { rule }, moves: ['say'] } });
  expect([answer.status, answer.text]).toEqual([422, expect.stringMatching(/surrogate/i)]);
});

it('restores such games from a backup', async () => {
  const state = (await played()).at(-1);
  const empty = await createEmptyDatabase();
  await restoreInto(empty.url, await backupOf(server.database));
  const node = await startNode(await Database.open({ url: empty.url, schemas }));
  try {
    expect([await node.get(`/v1/games/${state.id}`), await mismatchesIn(node)]).toEqual([state, []]);
  } finally {
    await node.close();
    await empty.drop();
  }
});

describe('a file', () => {
  it('holds such a game only as json, which another server imports and verifies, forks too', async () => {
    const game = (await played()).at(-1);
    const fork = await forked(game, 2);
    await server.play(fork, seats, MOVES.slice(2));
    for (const each of [game, fork])
      expect(await imported((await exported(each)).text)).toMatchObject({ imported: 1, rejected: [] });
    expect(await mismatchesIn(other)).toEqual([]);
    for (const format of ['pgn', 'ggf', 'sgf', 'transcript', 'obf', 'position'])
      expect(await exported(game, format)).toMatchObject(problem(422, 'format-cannot-hold'));
  });

  it('is no duplicate of one that differs only in an action, a pass, a drawn start or the state of a fork', async () => {
    await publish(server, { name: 'loose', extends: ['gravity', 'free-pass', 'wall'] });
    const loose = async (...moves) => (await played(moves, { variant: 'loose' })).at(-1);
    const games = [
      ...[await loose('a8', 'a7'), await loose('a8', 'pass', 'a7'), await loose('wall a1'), await loose('wall a2')],
      ...[(await played([]))[0], (await played([]))[0]],
      ...[await forked(await loose('wall a1', 'pass'), 2), await forked(await loose('pass', 'wall a1'), 2)],
    ];
    const files = [];
    for (const game of games) files.push((await exported(game)).text);
    for (const text of files) expect(await imported(text)).toMatchObject({ imported: 1, duplicates: 0 });
    for (const text of files) expect(await imported(text)).toMatchObject({ imported: 0, duplicates: 1 });
  });

  it('is refused if an effect was changed', async () => {
    const document = JSON.parse((await exported((await played()).at(-1))).text);
    document.events.findLast(({ type }) => type === 'SquaresChanged').data.changes[0].square = 'c4';
    expect((await imported(JSON.stringify(document))).rejected).toMatchObject([{ ply: 3 }]);
  });

  it("is refused if a fork's state or history does not fit its rules", async () => {
    await publish(server, { name: 'kept', extends: ['wall', 'armour', 'follow', 'two-discs'] });
    const { text } = await exported(await forked((await played(['f5', 'f6'], { variant: 'kept' }))[0], 2));
    const changes: [(memory) => unknown, string][] = [
      [(memory) => (memory['rule:wall'].black.walls = 'many'), '`walls` holds'],
      [(memory) => (memory['rule:wall'].black = null), 'lacks the values for black'],
      [(memory) => (memory['rule:wall'].black = {}), 'lacks `walls`'],
      [(memory) => (memory['rule:wall'].black.bombs = 1), 'keeps no `bombs`'],
      [(memory) => (memory['rule:wall'][''] = {}), 'keeps nothing for the game'],
      [(memory) => (memory['rule:armour'][''].hits = { z9: 1 }), 'not on the board'],
      [(memory) => (memory['rule:armour'][''].hits = [1]), '`hits` holds'],
      [(memory) => (memory.rule = { '': {} }), 'not among its rules'],
      [(memory) => (memory.reversi[''].lastSquare = 'no square'), 'earlier plies'],
      [(memory) => (memory.reversi.white.turnMoves = -1), 'earlier plies'],
      [(memory) => delete memory.reversi, 'earlier plies'],
    ];
    for (const [change, message] of changes) {
      const document = JSON.parse(text);
      change(document.events[0].data.resumes.memory);
      expect((await imported(JSON.stringify(document))).rejected).toMatchObject([
        { message: expect.stringContaining(message) },
      ]);
    }
    expect(await imported(text)).toMatchObject({ imported: 1 });
  });
});
