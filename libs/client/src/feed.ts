import type { Connection } from './connection';
import type { LogEvent, QueryOf, Schemas } from './types';

type Filter = QueryOf<'readEvents'>;
type Page = Schemas['EventPageDto'];

/** The whole log, for an analyst. */
export class Feed {
  constructor(private readonly connection: Connection) {}

  page(query: Filter = {}): Promise<Page> {
    return this.connection.call((http) => http.GET('/v1/events', { params: { query } }), { expect: 'events' });
  }

  /** Pages up to where the log stood at the first, however fast it grows. Keep the last `next` to go on later. */
  async *pages(filter: Filter = {}): AsyncGenerator<Page> {
    let { after, before, asOf } = filter;
    for (;;) {
      const page = await this.page({ ...filter, after, before, asOf });
      yield page;
      // An empty page is not the end: the cursor also moves over events that the filter leaves out.
      if (before === undefined ? page.next === after : !page.nextBefore) return;
      if (page.nextBefore) before = page.nextBefore;
      else after = page.next;
      asOf ??= page.head;
    }
  }

  async *events(filter: Filter = {}): AsyncGenerator<LogEvent> {
    for await (const page of this.pages(filter)) yield* page.events;
  }
}
