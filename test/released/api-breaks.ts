import { resolved, SchemaComparison } from './schema-breaks';

/** What would fail a client of the `released` OpenAPI document under the `current` one. Additions are none of it. */
export function apiBreaks(released, current): string[] {
  const inputs = new SchemaComparison(released, current, 'input');
  const outputs = new SchemaComparison(released, current, 'output');

  const contentBreaks = (schemas: SchemaComparison, where: string, before, after): string[] =>
    Object.keys(before.content ?? {}).flatMap((type) =>
      after.content?.[type]
        ? schemas.breaks(where, before.content[type].schema, after.content[type].schema)
        : [`${where}: lost ${type}`],
    );

  const requestBreaks = (route: string, before, after): string[] => {
    const [old, now] = [inputsOf(released, before), inputsOf(current, after)];
    const changed = [...old].flatMap(([name, input]) => {
      const [where, kept] = [`${route} ${name}`, now.get(name)];
      if (!kept) return [`${where}: is gone`];
      return [...inputs.breaks(where, input.schema, kept.schema), ...contentBreaks(inputs, where, input, kept)];
    });
    const needed = [...now]
      .filter(([name, { required }]) => required && !old.get(name)?.required)
      .map(([name]) => name);
    if (isPublic(before) && !isPublic(after)) needed.push('a token');
    return [...changed, ...needed.map((name) => `${route}: now needs ${name}`)];
  };

  const responseBreaks = (route: string, before, after): string[] =>
    Object.keys(before.responses).flatMap((status) => {
      const where = `${route} ${status}`;
      // Nobody misses a failure.
      if (!after.responses[status]) return Number(status) < 400 ? [`${where}: is gone`] : [];
      const [old, now] = [resolved(released, before.responses[status]), resolved(current, after.responses[status])];
      const headers = Object.keys(old.headers ?? {}).filter((name) => !now.headers?.[name]);
      return [...headers.map((name) => `${where}: lost ${name}`), ...contentBreaks(outputs, where, old, now)];
    });

  const routes = Object.keys(released.paths).flatMap((path) =>
    Object.keys(released.paths[path]).flatMap((method) => {
      const route = `${method.toUpperCase()} ${path}`;
      const [before, after] = [released.paths[path][method], current.paths[path]?.[method]];
      if (!after) return [`${route}: is gone`];
      const renamed = before.operationId === after.operationId ? [] : [`${route}: lost the name ${before.operationId}`];
      return [...renamed, ...requestBreaks(route, before, after), ...responseBreaks(route, before, after)];
    }),
  );
  const text = JSON.stringify(released);
  const types = Object.entries(released.components.schemas).flatMap(([name, before]) => {
    const after = current.components.schemas[name];
    // Generated clients name their types after these.
    if (!after) return [`schema ${name}: is gone`];
    // No route refers to the events' data, which clients read all the same.
    return text.includes(`/schemas/${name}"`) ? [] : outputs.breaks(`schema ${name}`, before, after);
  });
  return [...routes, ...types];
}

const isPublic = ({ security = [{}] }): boolean =>
  security.length === 0 || security.some((way) => Object.keys(way).length === 0);

/** An operation's parameters and its body, by name. */
function inputsOf(document, { parameters = [], requestBody }) {
  const named = parameters.map((node) => resolved(document, node)).map((input) => [`${input.in} ${input.name}`, input]);
  if (requestBody) named.push(['body', resolved(document, requestBody)]);
  return new Map<string, { required?: boolean; schema?: object }>(named as [string, object][]);
}
