import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { verifyLog } from '@outflank/games';
import { reversi } from '@outflank/reversi';
import { Catalogue, Chance } from '@outflank/rules';
import { santorini } from '@outflank/santorini';
import { parse } from 'yaml';
import { loadCatalogue } from '@outflank/catalogue';
import { pluginFolder, save } from './plugins';
import { problem, startTestServer } from './server';

const read = (path) => readFileSync(join(__dirname, '..', path), 'utf8');
const pages = read('docs/client/santorini-api.md') + read('docs/admin/santorini.md');
const block = (language) => new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms').exec(pages)[1];
const plugin = save(pluginFolder(), 'vaulter.cjs', block('js'));

let server, seats, catalogue;
beforeAll(async () => {
  catalogue = await loadCatalogue([plugin]);
  server = await startTestServer({ catalogue });
  seats = { blue: await server.player('Ada'), white: await server.player('Bo') };
});
afterAll(() => server.stop());

/** Plays these moves, and then at random from what each state offers. Gives the state at every ply. */
async function playOut(creation, opening = []) {
  const start = await server.game(seats, creation);
  const states = [start, ...(await server.play(start, seats, opening))];
  const chance = new Chance(1);
  for (let state = states.at(-1); state.status === 'playing'; state = states.at(-1)) {
    const move = chance.pick([...state.legalMoves, ...(state.canPass ? ['pass'] : [])]);
    states.push(...(await server.play(state, seats, [move])));
  }
  return states;
}

const create = (body) => server.call('POST', '/v1/games', { ...seats.blue, body });

describe('whole games', () => {
  const games = {};
  beforeAll(async () => {
    const rules = { athena: { seat: 'blue' }, selene: { seat: 'white' } };
    games.dealt = await playOut({ variant: 'santorini', rules });
    const draft = ['offer minotaur morpheus', 'choose morpheus', 'start white'];
    games.drafted = await playOut({ variant: 'santorini-gods' }, draft);
  });

  it.each(['dealt', 'drafted'])('plays a %s game to its end', (name) => {
    expect(games[name].at(-1)).toMatchObject({
      position: { stage: { kind: 'end' } },
      result: { outcome: 'win', reason: expect.stringMatching(/^(win-condition|no-moves)$/), score: null },
    });
  });

  it('drafts from every god, and has the named seat place first', () => {
    expect(games.drafted[0].legalMoves).toHaveLength((27 * 26) / 2);
    const powers = { blue: { card: 'minotaur' }, white: { card: 'morpheus', saved: 0 } };
    expect(games.drafted[3]).toMatchObject({ turn: 'white', position: { stage: { kind: 'place' }, powers } });
  });

  it.each(['dealt', 'drafted'])('replays the %s game at every ply on a node with no god', async (name) => {
    const states = games[name];
    // Were the cards' state the same throughout, the replay would prove nothing of it.
    expect(new Set(states.map(({ position }) => JSON.stringify(position.powers))).size).toBeGreaterThan(3);
    const godless = new Catalogue([reversi, { ...santorini, variants: [], modules: [] }]);
    const bare = await server.startNode({ catalogue: godless });
    for (const [ply, state] of states.entries()) {
      const legalMoves = state.status === 'playing' ? null : [];
      // Only a card's code can say what it shows and bars.
      const expected = { ...state, legalMoves, canPass: false, ruleValues: undefined, barredMoves: undefined };
      expect(await bare.get(`/v1/games/${state.id}?ply=${ply}`)).toEqual(expected);
    }
    await bare.close();
  });

  it('decides both again to the same events', async () => {
    expect(await verifyLog(server.database, catalogue)).toMatchObject({ games: 2, skipped: 0, mismatches: [] });
  });
});

it("plays a variant that an admin publishes: the manual's", async () => {
  const { name, ...definition } = parse(block('yaml'));
  expect(await server.putVariant(name, definition)).toMatchObject({ status: 201 });
  const states = await playOut({ variant: name }, ['offer atlas pan', 'choose pan', 'start blue']);
  expect(states[3].position).toMatchObject({ ...definition.rules['start-position'], stage: { kind: 'move' } });
  expect(await verifyLog(server.database, catalogue)).toMatchObject({ skipped: 0, mismatches: [] });
});

it("drafts and plays a plugin's god: the manual's", async () => {
  const rules = {
    'god-draft': { pool: ['acme.vaulter', 'athena'] },
    'start-position': {
      heights: ['00000', '00000', '00000', '30000', '02000'],
      workers: { blue: ['e5'], white: ['a1'] },
    },
  };
  expect(await server.putVariant('vaulting', { extends: 'santorini', rules })).toMatchObject({ status: 201 });
  const game = await server.game(seats, { variant: 'vaulting' });
  const draft = ['offer acme.vaulter athena', 'choose acme.vaulter', 'start white'];
  const drafted = (await server.play(game, seats, draft)).at(-1);
  expect(drafted.legalMoves).toEqual(['move a1 b1', 'move a1 b2']);
  const tooHigh = await server.call('POST', `/v1/games/${game.id}/play`, {
    ...seats.white,
    body: { move: 'move a1 a2' },
  });
  expect(tooHigh).toMatchObject(problem(422, 'acme.too-high-to-vault'));
  const moves = ['move a1 b1', 'build c1', 'move e5 e4', 'build e5', 'move b1 a2'];
  expect((await server.play(drafted, seats, moves)).at(-1).result).toMatchObject({ winners: ['white'] });
});

it('lets a game narrow the pool of the draft, but not deal a god beside it', async () => {
  const narrowed = await server.game(seats, {
    variant: 'santorini-gods',
    rules: { 'god-draft': { pool: ['pan', 'zeus'] } },
  });
  expect(narrowed.legalMoves).toEqual(['offer pan zeus']);
  expect(await create({ variant: 'santorini-gods', rules: { pan: { seat: 'blue' } } })).toMatchObject({ status: 422 });
});

it("prints what the manual's first game says that it prints", async () => {
  const definitions = read('README.md')
    .match(/^(post|pick)\(\) .*\n/gm)
    .join('');
  const aimed = definitions.replace('127.0.0.1:3000', server.url);
  expect(aimed).toContain(server.url);
  const { stdout } = await promisify(execFile)('sh', ['-ec', aimed + block('sh')], { env: { PATH: process.env.PATH } });
  expect(stdout.trim().split('\n')).toEqual([...block('sh').matchAll(/ # (.*)/g)].map(([, printed]) => printed));
});
