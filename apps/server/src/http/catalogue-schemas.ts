import { getSchemaPath } from '@nestjs/swagger';
import { z, type Catalogue, type EventDeclaration } from '@outflank/rules';
import { variantEvents } from '@outflank/variants';

const reference = (name: string) => ({ $ref: getSchemaPath(name) });

/** As input, an object stays open to fields that a later release adds. */
const schemaOf = (type: z.ZodType): object =>
  z.toJSONSchema(type, {
    target: 'openapi-3.0',
    io: 'input',
    unrepresentable: 'any',
    override: ({ jsonSchema }) => delete jsonSchema.readOnly,
  });

/** The OpenAPI schemas that depend on what is loaded: one for each event type, their union, and the positions. */
export function catalogueSchemas(catalogue: Catalogue): Record<string, object> {
  const events = Object.entries<EventDeclaration>({ ...catalogue.events, ...variantEvents });
  return {
    ...Object.fromEntries(events.map(([type, declaration]) => [type, eventSchema(type, declaration)])),
    KnownEvent: {
      description: 'The event types of this server. A client must tolerate others.',
      oneOf: events.map(([type]) => reference(type)),
      discriminator: {
        propertyName: 'type',
        mapping: Object.fromEntries(events.map(([type]) => [type, getSchemaPath(type)])),
      },
    },
    Position: {
      description: "A board, in its game type's own shape.",
      anyOf: catalogue.gameTypes.map(({ title, positionSchema }) => ({ title, ...schemaOf(positionSchema) })),
    },
  };
}

function eventSchema(type: string, { summary, data }: EventDeclaration): object {
  const properties = { type: { type: 'string', enum: [type] }, data: schemaOf(data) };
  return {
    description: summary,
    allOf: [reference('EventDto'), { type: 'object', required: ['type', 'data'], properties }],
  };
}
