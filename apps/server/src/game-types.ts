import { reversi } from '@outflank/reversi';
import { Catalogue, type RuleModule } from '@outflank/rules';

/** The one list of game types. It loads neither Nest nor a database, so that offline commands start quickly. */
export function createCatalogue(plugins: readonly RuleModule[] = []): Catalogue {
  return new Catalogue([reversi], plugins);
}
