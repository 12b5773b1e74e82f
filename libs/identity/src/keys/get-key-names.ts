import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ROOT_ADMIN_ID } from '../tokens/authenticator';
import { Keys } from './keys';

/** Names by id, of revoked keys too. The admin token counts as a key. */
export class GetKeyNames extends Query<Map<string, string>> {
  constructor(readonly ids: readonly string[]) {
    super();
  }
}

@QueryHandler(GetKeyNames)
export class GetKeyNamesHandler implements IQueryHandler<GetKeyNames> {
  constructor(private readonly keys: Keys) {}

  async execute({ ids }: GetKeyNames): Promise<Map<string, string>> {
    return (await this.keys.namesOf(ids)).set(ROOT_ADMIN_ID, 'the admin token');
  }
}
