import { canonicalJson, getOwn, quote, RESUMPTION, sameJson } from '@outflank/rules';
import type { Memory, Rules, Seat, Setup } from '@outflank/rules';
import { formatCount } from './limits';

/** Enough for the largest board and dozens of values for each square, which a fork's start holds twice. */
const MAX_STATE = 2_000_000;

/** A fork's start has no events to replay, so it is only checked against its rules. Returns what is wrong, or null. */
export function checkFork(resumes: NonNullable<Setup['resumes']>, seats: readonly Seat[], rules: Rules): string | null {
  const { gameType, resolved, slots } = rules;
  const { start, memory } = resumes;
  if (canonicalJson(resumes).length > MAX_STATE) return `It is longer than ${formatCount(MAX_STATE)} characters.`;
  const inOrder = rules.seats.filter((seat) => seats.includes(seat));
  if (seats.length < 2 || !sameJson(seats, inOrder)) return 'Its seats are not those of its rules.';
  if (start.next === null || !seats.includes(start.next)) return 'None of its seats is on turn.';

  for (const [module, bySeat] of Object.entries(memory)) {
    if ((getOwn(resolved.rules, module) ?? getOwn(resolved.versions, module)) === undefined)
      return `It keeps a state for ${quote(module)}, which is not among its rules.`;
    const stray = Object.keys(bySeat).find((seat) => seat !== '' && !rules.seats.includes(seat));
    if (stray !== undefined) return `It keeps a state for ${quote(stray)}, which is not one of its seats.`;
  }

  const check = RESUMPTION.of(gameType);
  if (!check) return `${gameType.title} has no way to check one.`;
  const objection = check(resumes, slots, rules.instances);
  if (objection !== null) return objection;

  const position = gameType.begin(start);
  const view = gameType.view(position, seats, memory as Memory);
  const again = { position: view, next: start.next, ...gameType.hiddenState(position) };
  return sameJson(again, start) ? null : 'Its fields do not agree with one another.';
}
