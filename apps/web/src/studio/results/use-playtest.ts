import type { Schemas } from '@outflank/client';
import { useBots } from '../../session/catalogue';
import { useStaff } from '../../session/staff';
import { useKept } from '../draft/use-kept';
import { subjectOf } from './trial-rules';
import { useJob } from './use-job';

/** The form's raw values. An empty one gets the server's default. */
interface PlaytestFields {
  readonly games: number | string;
  readonly bot: string;
  readonly seed: number | string;
}

const USUAL: PlaytestFields = { games: 100, bot: '', seed: '' };

/** It lives above the tabs, so that a playtest goes on while another is open. */
export function usePlaytest(path: string, gameType: string) {
  const { client } = useStaff();
  const bots = useBots().data?.bots.flatMap(({ id, gameTypes }) => (gameTypes.includes(gameType) ? id : [])) ?? [];
  const [typed, setFields] = useKept(path, 'playtest-fields', USUAL);
  // A bot that was chosen for another game type is not in the list, so it is not sent either.
  const fields = bots.includes(typed.bot) ? typed : { ...typed, bot: '' };
  const job = useJob(path, 'playtest', (rules) => {
    const body: Schemas['StartPlaytestDto'] = subjectOf(rules);
    if (fields.games !== '') body.games = Number(fields.games);
    if (fields.bot !== '') body.bot = fields.bot;
    if (fields.seed !== '') body.seed = Number(fields.seed);
    return client.jobs.startPlaytest(body);
  });
  return { bots, fields, setFields, ...job };
}
