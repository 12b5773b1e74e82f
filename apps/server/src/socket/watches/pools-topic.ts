import { poolsOf, type WaitingSeek } from '@outflank/games';
import { paramsReader, shown, type Shown, type Source, type Topic } from './topic';

/** Seeks are not in the log and lapse with time alone, so one query polls them for all of a node's watchers. */
const POLL_MS = 400;

const readNothing = paramsReader();

export const poolsTopic: Topic = {
  route: 'GET /v1/seeks',
  viewOf(params, caller, { pairing }) {
    readNothing(params);
    const source: Source<{ seeks: WaitingSeek[]; seekers: Set<string>; whole: Shown }> = {
      key: 'pools',
      async read() {
        const seeks = await pairing.waiting();
        const seekers = new Set(seeks.map(({ playerId }) => playerId));
        const value = { seeks, seekers, whole: shown({ pools: poolsOf(seeks) }) };
        return { value, content: JSON.stringify(seeks), tags: [], staleInMs: POLL_MS };
      },
    };
    return {
      sources: [source],
      show(valueOf) {
        const { seeks, seekers, whole } = valueOf(source);
        return caller && seekers.has(caller.id) ? shown({ pools: poolsOf(seeks, caller.id) }) : whole;
      },
    };
  },
};
