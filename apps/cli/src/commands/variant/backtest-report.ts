import type { BacktestReport } from '@outflank/analytics';
import type { BacktestSample, RuleRefusals } from '@outflank/bots';
import { resultAsStored } from '@outflank/client';
import { pluralize } from '../../terminal';
import { table, wrapped } from './layout';
import { winRows } from './win-rows';

const COMMONEST_PLIES = 3;
const HEADINGS = {
  refused: 'Refused',
  endedEarly: 'Ended early',
  winnerChanged: 'Winner changed',
  unfinished: 'Unfinished',
} as const;

const figure = (count: number): string => count.toLocaleString('en');
const percent = (count: number, of: number): string => `${((100 * count) / of).toFixed(1)}%`;

/** A backtest's result, for an 80-column terminal. */
export function describeBacktest(draft: string, report: BacktestReport): string[] {
  const { on, games, counted, seed, refused, decided, endedEarly, winnerChanged, unfinished } = report;
  const variant = on.revision === null ? on.name : `${on.name}@${on.revision}`;
  if (games === 0) return [`${draft} on ${variant}: 0 games`];
  const which = seed === null ? '' : ` of ${figure(counted)}, drawn with seed ${seed}`;
  const row = (label: string, count: number): string[] => [label, figure(count), percent(count, games), ''];
  return [
    `${draft} on ${variant}: ${pluralize(games, 'game')}${which}`,
    '',
    ...table([
      row(HEADINGS.refused, refused),
      row('Brought to an end', decided),
      row(`  ${HEADINGS.endedEarly}`, endedEarly),
      row(`  ${HEADINGS.winnerChanged}`, winnerChanged),
      row(HEADINGS.unfinished, unfinished),
    ]),
    ...report.refusals.flatMap(refusalLines),
    ...(decided > 0 ? shareLines(report) : []),
    ...sampleLines(report.samples),
  ];
}

function refusalLines({ rule, games, plies, message }: RuleRefusals): string[] {
  const [first = 0, last = 0] = [plies[0]?.ply, plies.at(-1)?.ply];
  const commonest = plies.toSorted((a, b) => b.games - a.games).slice(0, COMMONEST_PLIES);
  const often = commonest.map((each) => `${each.ply} (${figure(each.games)})`).join(', ');
  const where = first === last ? `ply ${first}` : `plies ${first} to ${last}, most often ${often}`;
  return [
    '',
    ...wrapped(`${rule} refused ${pluralize(games, 'game')}, at ${where}.`),
    ...wrapped(message).map((line) => `  ${line}`),
  ];
}

function shareLines({ before, after, decided, teams }: BacktestReport): string[] {
  const cells = (count: number): string[] => [figure(count), percent(count, decided)];
  const rows = winRows(before.wins, teams).map(({ label, key }) => [
    label,
    ...[before, after].flatMap(({ wins, draws }) => cells(wins[key] ?? draws)),
    '',
  ]);
  return [
    '',
    `Wins in the ${pluralize(decided, 'game')} brought to an end:`,
    ...table([['', 'BEFORE', '', 'AFTER', '', ''], ...rows]),
  ];
}

/** One of each kind, and of each rule that refused. */
function sampleLines(samples: readonly BacktestSample[]): string[] {
  const groupOf = ({ kind, refusal }: BacktestSample): string => `${kind} ${refusal?.rule ?? ''}`;
  const lines = samples
    .filter((sample) => sample === samples.find((each) => groupOf(each) === groupOf(sample)))
    .flatMap((sample) => [
      `${HEADINGS[sample.kind]}: /games/${sample.gameId}?ply=${sample.ply}`,
      `  ${partingOf(sample)}`,
    ]);
  return lines.length > 0 ? ['', 'Sample games, of which --json has more:', ...lines] : [];
}

function partingOf({ refusal, before, after }: BacktestSample): string {
  if (refusal)
    return refusal.seat === null || refusal.move === null
      ? refusal.rule
      : `${refusal.seat}'s ${refusal.move}, by ${refusal.rule}`;
  return `${resultAsStored(before)} becomes ${after ? resultAsStored(after) : 'a game that goes on'}`;
}
