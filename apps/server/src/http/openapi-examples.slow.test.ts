import { playerWithLogin } from '../../../../test/logins';
import { ADMIN_TOKEN, startTestServer } from '../../../../test/server';
import { BODY_EXAMPLES, NAME_EXAMPLES } from './openapi-examples';

let server, document, operations;
beforeAll(async () => {
  server = await startTestServer();
  document = await server.get('/openapi.json');
  operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
});
afterAll(() => server.stop());

const resolved = (schema) => (schema.$ref ? document.components.schemas[schema.$ref.split('/').at(-1)] : schema);
const givenIn = (schema) => schema.example ?? schema.default;

/** As Swagger UI makes one up. */
function sampleOf(reference) {
  const schema = resolved(reference);
  const given = givenIn(schema) ?? schema.enum?.[0];
  if (given !== undefined) return given;
  if (schema.type === 'array') return [sampleOf(schema.items)];
  if (schema.properties)
    return Object.fromEntries(Object.entries(schema.properties).map(([name, field]) => [name, sampleOf(field)]));
  const number = schema.minimum ?? 0;
  return { string: 'string', integer: number, number, boolean: true }[schema.type] ?? { additionalProp1: {} };
}

/** It leaves a parameter empty unless it has an example or a default, or is a required choice. */
const valueOf = ({ example, required, schema }) =>
  example ?? givenIn(schema) ?? (required ? schema.enum?.[0] : undefined);

function requestOf({ path, parameters = [], requestBody }) {
  const filled = (place) =>
    parameters
      .filter((parameter) => parameter.in === place && valueOf(parameter) !== undefined)
      .flatMap((parameter) => [valueOf(parameter)].flat().map((value) => [parameter.name, String(value)]));
  const route = filled('path').reduce((text, [name, value]) => text.replace(`{${name}}`, value), path);
  const json = requestBody?.content['application/json'];
  return {
    url: `${route}?${new URLSearchParams(filled('query'))}`,
    headers: Object.fromEntries(filled('header')),
    body: json && (json.example ?? sampleOf(json.schema)),
  };
}

it('has examples only for operations that exist', () => {
  const ids = operations.map(({ operationId }) => operationId);
  expect(Object.keys({ ...BODY_EXAMPLES, ...NAME_EXAMPLES }).filter((id) => !ids.includes(id))).toEqual([]);
});

const NEED_A_SECRET = ['setLogin', 'signIn', 'checkResetLink', 'resetLogin'];

it('accepts every request that /docs fills in, unless it needs an id, a file or a secret', async () => {
  const failed = [];
  const sent = [];
  for (const operation of operations) {
    const { operationId, method, requestBody, 'x-roles': roles = [] } = operation;
    const { url, ...request } = requestOf(operation);
    if (NEED_A_SECRET.includes(operationId) || url.includes('{') || (requestBody && !request.body)) continue;
    if (operation.responses[101]) continue;
    const token = roles.includes('player') ? (await playerWithLogin(server, operationId)).token : ADMIN_TOKEN;
    const { status, body } = await server.call(method, url, { ...request, token });
    sent.push(operationId);
    if (status >= 300) failed.push(`${operationId}: ${body.detail}`);
  }
  expect(failed).toEqual([]);
  expect(sent).toEqual(expect.arrayContaining(['readEvents', 'runSql', 'downloadSql', 'publishVariant']));
});

it("fills the feed's filters in so that they find events", async () => {
  const { url } = requestOf(operations.find(({ operationId }) => operationId === 'readEvents'));
  expect((await server.get(url, ADMIN_TOKEN)).events).not.toEqual([]);
});
