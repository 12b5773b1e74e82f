import { getSchemaPath } from '@nestjs/swagger';
import { standInGameType } from '@outflank/board-game';
import { eventsOfAll, kernelEvents, z, type Catalogue, type EventDeclaration } from '@outflank/rules';
import { tournamentEvents } from '@outflank/tournaments';
import { variantEvents } from '@outflank/variants';

type Schemas = Record<string, object>;
type Events = readonly [type: string, declaration: EventDeclaration][];

/** The DTOs that hold an event of any type, and the ending of the names of each one's typed schemas. */
export const EVENT_DTOS = { EventDto: '', GameEventDto: 'WithState', PreviewEventDto: 'InPreview' };

const ANY_BOARD_GAME = standInGameType('Board game', 1);

const reference = (name: string) => ({ $ref: getSchemaPath(name) });

/** The kernel knows no game type's board, and so declares it as any object. */
const ANY_POSITION: unknown = kernelEvents.GameStarted.data.shape.position;

/** As input, an object stays open to fields that a later release adds. */
const schemaOf = (type: z.ZodType): object =>
  z.toJSONSchema(type, {
    target: 'openapi-3.0',
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      delete jsonSchema.readOnly;
      if (zodSchema !== ANY_POSITION) return;
      delete jsonSchema.properties;
      delete jsonSchema.additionalProperties;
      jsonSchema.allOf = [reference('Position')];
    },
  });

/** Adds the schemas that depend on what is loaded, and makes every DTO that holds events refer to them. */
export function withCatalogueSchemas(dtos: Schemas, catalogue: Catalogue): Schemas {
  // Every `boardGame` has the stand-in's events and position, and its games are served when its plugin has gone.
  const gameTypes = [...new Set([...catalogue.gameTypes, ...catalogue.pluginGameTypes]), ANY_BOARD_GAME];
  const events = Object.entries<EventDeclaration>({ ...eventsOfAll(gameTypes), ...variantEvents, ...tournamentEvents });
  const positions = new Map(gameTypes.map(({ title, positionSchema }) => [positionSchema, title]));
  const forms = Object.entries(EVENT_DTOS);
  const unions = new Map<unknown, string>(
    forms.map(([dto, ending]) => [getSchemaPath(dto), getSchemaPath(`AnyEvent${ending}`)]),
  );
  return {
    ...(JSON.parse(JSON.stringify(dtos), (_key, value: unknown) => unions.get(value) ?? value) as Schemas),
    ...Object.fromEntries(events.map(([type, { data }]) => [`${type}Data`, schemaOf(data)])),
    ...Object.fromEntries(forms.flatMap(([dto, ending]) => Object.entries(eventSchemas(events, dto, ending, dtos)))),
    Position: {
      description: "A board, in its game type's own shape.",
      anyOf: [...positions].map(([schema, title]) => ({ title, ...schemaOf(schema) })),
    },
  };
}

/** For one of EVENT_DTOS: a schema for each event type, one for all other types, and their unions. */
function eventSchemas(events: Events, dto: string, ending: string, dtos: Schemas): Schemas {
  const types = events.map(([type]) => type);
  const typed = ([type, { summary }]: Events[number]): [string, object] => {
    const properties = { type: { type: 'string', enum: [type] }, data: reference(`${type}Data`) };
    const own = { type: 'object', required: ['type', 'data'], properties };
    return [type + ending, { description: summary, allOf: [reference(dto), own] }];
  };
  const untyped = dtos[dto] as { properties: object };
  return {
    ...Object.fromEntries(events.map(typed)),
    [`KnownEvent${ending}`]: {
      description: 'The event types of this server.',
      oneOf: types.map((type) => reference(type + ending)),
      discriminator: {
        propertyName: 'type',
        mapping: Object.fromEntries(types.map((type) => [type, getSchemaPath(type + ending)])),
      },
    },
    [`OtherEvent${ending}`]: {
      ...untyped,
      description: 'An event of a type that a later release or a plugin adds. A client must tolerate it.',
      // With no fields declared for this `data`, a check of `type` in TypeScript leaves those of the known type.
      properties: { ...untyped.properties, type: { type: 'string', not: { enum: types } }, data: { type: 'object' } },
    },
    [`AnyEvent${ending}`]: { oneOf: [reference(`KnownEvent${ending}`), reference(`OtherEvent${ending}`)] },
  };
}
