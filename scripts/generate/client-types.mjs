import { NestFactory } from '@nestjs/core';
import openapiTypeScript, { astToString } from 'openapi-typescript';
import { AppModule } from '../../dist/apps/server/src/app.module.js';
import { createAdapter } from '../../dist/apps/server/src/http/adapter.js';
import { describeApi } from '../../dist/apps/server/src/http/openapi.js';

const HEADER = '// Made by "npm run generate" from the server\'s OpenAPI description. Do not edit.\n\n';

/** The SDK's types. In preview mode Nest finds the routes but makes no provider, so no database is needed. */
export async function clientTypes(catalogue) {
  const settings = { preview: true, logger: false, abortOnError: false };
  const app = await NestFactory.create(AppModule.for({ catalogue, database: {} }), createAdapter(), settings);
  const document = JSON.stringify(describeApi(app, catalogue));
  // A field with a default may be left out of a request, so it must stay optional.
  return HEADER + astToString(await openapiTypeScript(JSON.parse(document), { defaultNonNullable: false }));
}
