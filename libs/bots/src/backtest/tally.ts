import { isCutShort, placesOf, sameJson, type Places, type Result, type Seat, type Teams } from '@outflank/rules';
import type { DraftGame } from './draft-game';
import type { Replay } from './follow-record';
import type { RecordedGame } from './recorded-game';

export const SAMPLE_KINDS = ['refused', 'endedEarly', 'winnerChanged', 'unfinished'] as const;
/** Of each kind, and among refusals of each rule. */
const SAMPLES = 5;

export interface Ending extends Pick<Result, 'outcome' | 'reason' | 'winners' | 'score'> {
  /** Left out between two seats. */
  readonly places?: Places;
  readonly teams?: Teams;
}

/** A game that goes otherwise under the draft. */
export interface BacktestSample {
  readonly kind: (typeof SAMPLE_KINDS)[number];
  readonly gameId: string;
  /** Of the real game: the refused ply, or else the last that the draft played. */
  readonly ply: number;
  /** The real game's length. */
  readonly plies: number;
  readonly before: Ending;
  /** Null unless the draft ended the game. */
  readonly after: Ending | null;
  readonly refusal: SampleRefusal | null;
  /** What to preview under the draft to get there. Null if the way had a resignation, or a draw after the start. */
  readonly preview: { readonly seed: number; readonly moves: readonly string[] } | null;
}

export interface SampleRefusal {
  /** The module's key, or else the code. */
  readonly rule: string;
  readonly code: string;
  readonly message: string;
  /** Null, like `move`, if the draft broke its contract outside a recorded move. */
  readonly seat: Seat | null;
  readonly move: string | null;
}

export interface Wins {
  readonly wins: Record<Seat, number>;
  draws: number;
}

export interface RuleTally extends Pick<SampleRefusal, 'rule' | 'code' | 'message'> {
  readonly gamesByPly: Record<number, number>;
}

/** The games so far. It is plain JSON, and its size does not grow with their number. */
export interface BacktestTally {
  games: number;
  endedEarly: number;
  winnerChanged: number;
  unfinished: number;
  readonly refusals: RuleTally[];
  /** Both are over the games that the draft ended. */
  readonly before: Wins;
  readonly after: Wins;
  readonly samples: BacktestSample[];
  /** The draft's, for as long as every game has had the same. */
  teams?: Teams | undefined;
}

export function emptyTally(seats: readonly Seat[], teams?: Teams | null): BacktestTally {
  const none = (): Wins => ({ wins: Object.fromEntries(seats.map((seat) => [seat, 0])), draws: 0 });
  const counts = { games: 0, endedEarly: 0, winnerChanged: 0, unfinished: 0 };
  return { ...counts, refusals: [], before: none(), after: none(), samples: [], ...(teams && { teams }) };
}

export function addReplay(tally: BacktestTally, record: RecordedGame, replay: Replay, draft: DraftGame): void {
  function keep(kind: BacktestSample['kind'], refusal: SampleRefusal | null = null): void {
    const alike = tally.samples.filter((each) => each.kind === kind && each.refusal?.rule === refusal?.rule);
    if (alike.length >= SAMPLES) return;
    tally.samples.push({
      kind,
      gameId: record.id,
      ply: replay.ply,
      plies: record.plies,
      before: endingOf(record.result, record.places, record.teams),
      after:
        replay.kind === 'ended'
          ? endingOf(replay.result, placesOf(draft.game, draft.rules), draft.game.setup.teams)
          : null,
      refusal,
      preview: draft.isRepeatable ? { seed: draft.seed, moves: draft.moves } : null,
    });
  }

  tally.games++;
  if (tally.teams && !sameJson(tally.teams, record.teams ?? null)) tally.teams = undefined;
  if (replay.kind === 'refused') {
    const { code, detail, fields } = replay.refusal;
    // The legal moves that end a message hold for one game only.
    const message = detail.replace(/ You can play [^.]*\.$/, '');
    const cause = { rule: typeof fields?.module === 'string' ? fields.module : code, code, message };
    countRefusal(tally.refusals, cause, replay.ply);
    keep('refused', { ...cause, seat: replay.step?.seat ?? null, move: replay.step?.move ?? null });
  } else if (replay.kind === 'unfinished') {
    tally.unfinished++;
    // A game that was given up stops short under any rules, and shows nothing about the draft.
    if (!isCutShort(record.result)) keep('unfinished');
  } else {
    countResult(tally.before, record.result);
    countResult(tally.after, replay.result);
    const isChanged = headOf(record.result, record.places) !== headOf(replay.result, placesOf(draft.game, draft.rules));
    for (const kind of ['endedEarly', 'winnerChanged'] as const) {
      if (!(kind === 'endedEarly' ? replay.isEarly : isChanged)) continue;
      tally[kind]++;
      keep(kind);
    }
  }
}

/** Who won, or who tied for first. */
const headOf = ({ outcome }: Result, places: Places): string =>
  [
    outcome,
    ...Object.keys(places)
      .filter((seat) => places[seat] === 1)
      .sort(),
  ].join();

const endingOf = ({ outcome, reason, winners, score }: Result, places: Places, teams: Teams | undefined): Ending => ({
  outcome,
  reason,
  winners,
  score,
  ...(Object.keys(places).length > 2 && { places }),
  ...(teams && { teams }),
});

function countRefusal(refusals: RuleTally[], cause: Omit<RuleTally, 'gamesByPly'>, ply: number): void {
  let known = refusals.find(({ rule, code }) => rule === cause.rule && code === cause.code);
  if (!known) refusals.push((known = { ...cause, gamesByPly: {} }));
  known.gamesByPly[ply] = (known.gamesByPly[ply] ?? 0) + 1;
}

function countResult(counts: Wins, { winners }: Result): void {
  if (winners.length === 0) counts.draws++;
  for (const winner of winners) counts.wins[winner] = (counts.wins[winner] ?? 0) + 1;
}
