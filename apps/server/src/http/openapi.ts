import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, getSchemaPath, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { Catalogue } from '@outflank/rules';
import { NEVER_LIMITED } from '../rate-limits/rates';
import { withCatalogueSchemas } from './catalogue-schemas';
import { BODY_EXAMPLES, NAME_EXAMPLES } from './openapi-examples';
import { withValidNulls } from './openapi-nullable';
import { ProblemDto } from './problem.dto';
import { PROBLEM_TYPE } from './send-problem';

type Operation = NonNullable<OpenAPIObject['paths'][string]['get']>;

const DESCRIPTION = `An event-sourced game server whose rules are pluggable, versioned modules.

The server refuses unknown fields and query parameters. Clients must tolerate new fields, event types, reasons and
error codes.`;

const PROBLEM = { [PROBLEM_TYPE]: { schema: { $ref: getSchemaPath(ProblemDto) } } };
const RATE_LIMITED = {
  description: '`rate-limited`. Nothing was done, so the request is safe to send again.',
  headers: { 'Retry-After': { description: 'The seconds to wait.', schema: { type: 'integer' } } },
  content: PROBLEM,
};

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => describeApi(app, app.get(Catalogue)), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Outflank API',
    // Swagger UI would otherwise send the document's address to an online validator.
    swaggerOptions: { validatorUrl: null },
  });
}

export function describeApi(app: INestApplication, catalogue: Catalogue): OpenAPIObject {
  const base = new DocumentBuilder()
    .setOpenAPIVersion('3.0.3')
    .setTitle('Outflank')
    .setDescription(DESCRIPTION)
    .setVersion('1')
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'opaque' })
    .build();
  const document = SwaggerModule.createDocument(app, base, {
    // Generated clients take their names from these, so renaming a controller's method changes the API.
    operationIdFactory: (_controller, method) => method,
    extraModels: [ProblemDto],
  });

  const schemas = withCatalogueSchemas(document.components?.schemas ?? {}, catalogue);
  Object.assign(document.components ?? {}, { schemas, responses: { RateLimited: RATE_LIMITED } });

  for (const [path, { get, post, put, patch, delete: remove }] of Object.entries(document.paths)) {
    for (const operation of [get, post, put, patch, remove]) {
      if (!operation) continue;
      addDefaults(operation, document);
      addExamples(operation);
      if (!NEVER_LIMITED.has(path)) operation.responses[429] = { $ref: '#/components/responses/RateLimited' };
    }
  }
  return withValidNulls(document);
}

function addExamples({ operationId = '', parameters = [], requestBody }: Operation): void {
  const [body, name] = [BODY_EXAMPLES[operationId], NAME_EXAMPLES[operationId]];
  const json = requestBody && 'content' in requestBody && requestBody.content['application/json'];
  if (json && body) json.example = body;
  for (const parameter of parameters)
    if (name && 'in' in parameter && parameter.in === 'path') parameter.example = name;
}

/** Adds what holds for every route. */
function addDefaults({ responses, requestBody }: Operation, { components }: OpenAPIObject): void {
  responses.default = {
    description: 'A refusal or a failure, in the form of RFC 9457.',
    content: PROBLEM,
  };

  if (!requestBody || !('content' in requestBody)) return;
  const reference = requestBody.content['application/json']?.schema;
  const schema = reference && '$ref' in reference && components?.schemas?.[reference.$ref.replace(/.*\//, '')];
  if (!schema || '$ref' in schema) return;
  schema.additionalProperties = false;
  requestBody.required = Boolean(schema.required?.length);
}
