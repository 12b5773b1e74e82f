import { quote, Refused, suggest, type Catalogue, type GameType } from '@outflank/rules';

/** For a list with a filter: the game type that it names, or all of them. */
export function selectGameTypes({ gameTypes }: Catalogue, id: string | undefined): GameType[] {
  if (id === undefined) return gameTypes;
  const found = gameTypes.find((gameType) => gameType.id === id);
  if (found) return [found];
  const loaded = gameTypes.map((gameType) => gameType.id);
  throw new Refused({ code: 'not-found', detail: `There is no game type ${quote(id)}${suggest(id, loaded)}` });
}
