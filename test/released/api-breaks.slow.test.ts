import { apiBreaks } from './api-breaks';
import { FILES, readFrozen } from './releases';

const released = readFrozen('0.1.0', FILES.openapi);

/** The parts of a document that the cases change. */
function partsOf(document) {
  const schemaOf = ({ content }) =>
    document.components.schemas[content['application/json'].schema.$ref.split('/').pop()];
  const { paths } = document;
  const [play, list] = [paths['/v1/games/{id}/play'].post, paths['/v1/games'].get];
  const filter = (wanted: string) => list.parameters.find(({ name }) => name === wanted);
  const state = schemaOf(paths['/v1/games/{id}'].get.responses[200]);
  return { paths, play, list, filter, state, move: schemaOf(play.requestBody) };
}

type Change = (parts: ReturnType<typeof partsOf>) => unknown;

function breaksAfter(change: Change): string[] {
  const current = JSON.parse(JSON.stringify(released));
  change(partsOf(current));
  return apiBreaks(released, current);
}

const PLAY = 'POST /v1/games/{id}/play';
const STATE = 'GET /v1/games/{id} 200';

it.each<[string, Change]>([
  [`${PLAY}: is gone`, ({ paths }) => delete paths['/v1/games/{id}/play']],
  [`${PLAY}: lost the name playMove`, ({ play }) => (play.operationId = 'move')],
  [`${PLAY} 200: is gone`, ({ play }) => delete play.responses[200]],
  [`${PLAY} body: lost application/json`, ({ play }) => (play.requestBody.content = {})],
  [`${PLAY} body.expectedVersion: is gone`, ({ move }) => delete move.properties.expectedVersion],
  [`${PLAY} body: now needs expectedVersion`, ({ move }) => move.required.push('expectedVersion')],
  [`${PLAY} body.move: no longer takes string`, ({ move }) => (move.properties.move.type = 'integer')],
  [`${PLAY} body.move: maxLength is now 1`, ({ move }) => (move.properties.move.maxLength = 1)],
  [`${PLAY} body.move: enum is now ["f5"]`, ({ move }) => (move.properties.move.enum = ['f5'])],
  ['GET /v1/games query status: is gone', ({ filter }) => (filter('status').name = 'stage')],
  ['GET /v1/games: now needs query status', ({ filter }) => (filter('status').required = true)],
  ['GET /v1/games query status: lost the value "waiting"', ({ filter }) => filter('status').schema.enum.shift()],
  ['GET /v1/games query limit: maximum is now 9', ({ filter }) => (filter('limit').schema.maximum = 9)],
  ['GET /v1/games: now needs a token', ({ list }) => (list.security = [{ bearer: [] }])],
  [`${STATE}.ply: is gone`, ({ state }) => delete state.properties.ply],
  [`${PLAY} 200.state.ply: is gone`, ({ state }) => delete state.properties.ply],
  [`${STATE}.ply: may now be string`, ({ state }) => (state.properties.ply.type = 'string')],
  [`${STATE}.ply: may now be null`, ({ state }) => (state.properties.ply.nullable = true)],
  [`${STATE}: may now lack ply`, ({ state }) => (state.required = state.required.filter((name) => name !== 'ply'))],
  [`${STATE}.legalMoves[]: may now be object`, ({ state }) => (state.properties.legalMoves.items.type = 'object')],
])('tells that %s', (message, change) => {
  expect(breaksAfter(change)).toContain(message);
});

it("tells that an event's field is gone", () => {
  const current = JSON.parse(JSON.stringify(released).replaceAll('"flipped"', '"turned"'));
  expect(apiBreaks(released, current)).toEqual(['schema KnownEvent.data.flipped: is gone']);
});

it('allows additions, wider inputs and narrower outputs', () => {
  const grow: Change = ({ paths, play, list, filter, state, move }) => {
    paths['/v1/games/{id}/undo'] = { post: play };
    list.parameters.push({ in: 'query', name: 'year', schema: { type: 'integer' } });
    filter('status').schema.enum.push('paused');
    filter('limit').schema.maximum *= 2;
    Object.assign(move, { required: [], properties: { ...move.properties, comment: { type: 'string' } } });
    state.properties.rated = { type: 'boolean' };
    state.required.push('rated');
    delete state.properties.turn.nullable;
    delete play.responses[409];
  };
  expect(breaksAfter(grow)).toEqual([]);
});
