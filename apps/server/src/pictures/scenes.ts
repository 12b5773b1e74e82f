import type { QueryBus } from '@nestjs/cqrs';
import { GetPlies, TimeSlices, type HistoryPoint, type PlyView } from '@outflank/games';
import { changeBetween, sceneOf, type Ply, type Replay, type Scene, type SceneChange } from '@outflank/picture';

/** The library takes a state in the type that the API's description gives it. */
const sceneOfView = (view: PlyView): Scene => sceneOf(view as unknown as Ply);

export async function sceneAt(queries: QueryBus, id: string, point: HistoryPoint): Promise<Scene> {
  const [view] = await queries.execute(new GetPlies(id, point));
  if (!view) throw new Error('A game has at least one ply to show.');
  return sceneOfView(view);
}

export async function replayFrom(queries: QueryBus, id: string, ply: number): Promise<Replay> {
  const slices = new TimeSlices();
  const changes: SceneChange[] = [];
  let replay: Replay = { id, version: 0, status: 'waiting', changes };
  let before: Scene | undefined;
  for (const view of await queries.execute(new GetPlies(id, {}, ply))) {
    const scene = sceneOfView(view);
    changes.push(changeBetween(before, scene));
    replay = { ...replay, version: view.state.version, status: view.state.status };
    before = scene;
    await slices.yieldIfDue();
  }
  return replay;
}
