import { useQuery, useQueryClient } from '@tanstack/react-query';
import { server } from '../../session/server';
import { useStaff } from '../../session/staff';
import { useStored } from '../../session/stored-value';
import { isSame } from '../draft/definition';
import { parseYaml } from '../draft/yaml-text';
import { keepSent, sentDrafts, useFinishPublishing, type SentDraft } from './sent-drafts';

const POLL_MS = 2000;
/** Longer than a full queue of checks takes. */
const GIVE_UP_MS = 5 * 60_000;

/** Finds out from the server what became of each draft that was sent. It draws nothing. */
export function SentDraftWatchers() {
  return Object.entries(useStored(sentDrafts)).map(([path, sent]) => <Watcher key={path} path={path} sent={sent} />);
}

function Watcher({ path, sent: { name, text, revision, at } }: { path: string; sent: SentDraft }) {
  const { client } = useStaff();
  const queries = useQueryClient();
  const finish = useFinishPublishing(path);
  const isAwaited = (): boolean => sentDrafts.get()[path]?.at === at;

  async function look(): Promise<null> {
    const listed = (await server.variants.list()).variants.find((variant) => variant.name === name);
    if (!listed || listed.revision < revision) {
      if (Date.now() - at > GIVE_UP_MS && isAwaited()) keepSent(path, null);
      return null;
    }
    const { definition, source = text, retired } = await client.variants.get(name, revision);
    const sent = parseYaml(text).definition;
    // The server adds a name to a text that has none. Otherwise a text that differs, if only in a comment, is another's.
    if (isSame(definition, { ...sent, name }) && (source === text || sent?.name === undefined)) {
      if (isAwaited()) await finish({ revision, changed: true, retired });
    } else {
      // Someone else made that revision, which the editor shows as a conflict.
      await queries.invalidateQueries({ queryKey: ['variants'] });
      if (isAwaited()) keepSent(path, null);
    }
    return null;
  }

  useQuery({ queryKey: ['sent-draft', path, at], queryFn: look, refetchInterval: POLL_MS, gcTime: 0 });
  return null;
}
