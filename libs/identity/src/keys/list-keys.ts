import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Keys, type Key } from './keys';

export class ListKeys extends Query<Key[]> {}

@QueryHandler(ListKeys)
export class ListKeysHandler implements IQueryHandler<ListKeys> {
  constructor(private readonly keys: Keys) {}

  execute(): Promise<Key[]> {
    return this.keys.list();
  }
}
