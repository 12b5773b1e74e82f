import { NestFactory } from '@nestjs/core';
import openapiTypeScript, { astToString } from 'openapi-typescript';
import { AppModule } from '../../dist/apps/server/src/app.module.js';
import { createAdapter } from '../../dist/apps/server/src/http/adapter.js';
import { EVENT_DTOS } from '../../dist/apps/server/src/http/catalogue-schemas.js';
import { describeApi } from '../../dist/apps/server/src/http/openapi.js';

const HEADER = '// Made by "npm run generate" from the server\'s OpenAPI description. Do not edit.\n\n';

/** The SDK's types. In preview mode Nest finds the routes but makes no provider, so no database is needed. */
export async function clientTypes(catalogue) {
  const settings = { preview: true, logger: false, abortOnError: false };
  const app = await NestFactory.create(AppModule.for({ catalogue, database: {} }), createAdapter(), settings);
  const document = withOpenEvents(describeApi(app, catalogue));
  // A field with a default may be left out of a request, so it must stay optional.
  return HEADER + astToString(await openapiTypeScript(document, { defaultNonNullable: false }));
}

/**
 * TypeScript cannot say "any string but these", so a union would misstate the `data` of an event of an unknown type.
 * The SDK's answers therefore hold open events, which `isEvent` narrows, and any field may be read of their positions.
 */
function withOpenEvents(document) {
  const { schemas } = document.components;
  for (const [dto, ending] of Object.entries(EVENT_DTOS)) {
    schemas[`AnyEvent${ending}`] = { $ref: `#/components/schemas/${dto}` };
    delete schemas[`OtherEvent${ending}`];
  }
  const { GameStartedData: started, GameCreatedData: created } = schemas;
  for (const { position } of [started.properties, created.properties.resumes.properties.start.properties])
    position.allOf.push({ type: 'object', additionalProperties: true });
  return document;
}
