import type { QueryBus } from '@nestjs/cqrs';
import { GetPlies, TimeSlices, type HistoryPoint, type PlyView } from '@outflank/games';
import { sceneOf, type Ply, type Scene } from '@outflank/picture';

/** The library takes a state in the type that the API's description gives it. */
const sceneOfView = (view: PlyView): Scene => sceneOf(view as unknown as Ply);

export async function sceneAt(queries: QueryBus, id: string, point: HistoryPoint): Promise<Scene> {
  const [view] = await queries.execute(new GetPlies(id, point));
  if (!view) throw new Error('A game has at least one ply to show.');
  return sceneOfView(view);
}

/** From a ply to the present, or only the last if the game has no such ply. Live games run between them. */
export async function* scenesFrom(queries: QueryBus, id: string, ply: number): AsyncGenerator<Scene> {
  const views = await queries.execute(new GetPlies(id, {}, ply));
  const slices = new TimeSlices();
  for (const view of views) {
    yield sceneOfView(view);
    await slices.yieldIfDue();
  }
}
