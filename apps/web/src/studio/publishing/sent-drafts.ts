import { notifications } from '@mantine/notifications';
import { useQueryClient } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import { StoredValue } from '../../session/stored-value';
import { drafts, keepDraft, pathToEdit } from '../draft/drafts';
import { moveKept } from '../draft/use-kept';

/** A draft that went to the server to be published. */
export interface SentDraft {
  readonly name: string;
  readonly text: string;
  /** The revision that it is to become. */
  readonly revision: number;
  readonly at: number;
}

/** Those whose outcome is not known yet, by the path of their editor. A lost reply or a reload leaves one here. */
export const sentDrafts = new StoredValue<Readonly<Record<string, SentDraft>>>('sent-drafts', {});

export function keepSent(path: string, sent: SentDraft | null): void {
  const others = Object.entries(sentDrafts.get()).filter(([each]) => each !== path);
  sentDrafts.set(Object.fromEntries(sent ? [...others, [path, sent]] : others));
}

interface Outcome {
  readonly revision: number;
  readonly changed: boolean;
  readonly retired: boolean;
}

function describe({ revision, changed, retired }: Outcome): string {
  const done = changed ? `Published revision ${revision}.` : `Nothing changed: it stays at revision ${revision}.`;
  return retired ? `${done} The variant is retired, so it takes no new games.` : done;
}

/** Turns a sent draft into its variant's page. Of the reply and a look at the server, the first to come does it. */
export function useFinishPublishing(path: string): (outcome: Outcome) => Promise<void> {
  const queries = useQueryClient();
  const [, navigate] = useLocation();
  return async (outcome) => {
    await queries.invalidateQueries({ queryKey: ['variants'] });
    const sent = sentDrafts.get()[path];
    if (!sent) return;
    const published = pathToEdit(sent.name);
    // Whatever was typed in the meantime is still to be published.
    const kept = drafts.get()[path];
    keepDraft(path, null);
    if (kept && kept.text !== sent.text) keepDraft(published, { text: kept.text, base: outcome.revision });
    keepSent(path, null);
    notifications.show({ message: describe(outcome) });
    if (path === published) return;
    moveKept(path, published);
    if (location.pathname.endsWith(path)) navigate(published, { replace: true });
  };
}
