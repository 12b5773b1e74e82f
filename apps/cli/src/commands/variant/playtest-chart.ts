import type { Distribution, Interval } from '@outflank/bots';
import type { PlaytestReport } from '@outflank/variants';
import { pluralize } from '../../terminal';
import { table, wrapped } from './layout';
import { winRows } from './win-rows';

/** Columns from 0% to 100%, and of the longest bar. */
const WIDTH = 40;
const MAX_BARS = 8;

/** A playtest's result, in plain characters that fit an 80-column terminal. */
export function describePlaytest(subject: string, report: PlaytestReport, botAskedFor?: string): string[] {
  const { variant, games, bot, seed, plies, turns, passes, endReasons, verdict } = report;
  const revision = variant.revision === null ? '' : `@${variant.revision}`;
  const standsIn = botAskedFor !== undefined && botAskedFor !== bot.id;
  const endings = Object.entries(endReasons).map(([reason, count]) => `${reason} ${count}`);
  return [
    `${subject}${revision}: ${pluralize(games, 'game')} of ${bot.id} against itself, seed ${seed}`,
    ...(standsIn ? [`${botAskedFor} is not made for these rules, so ${bot.id} played in its place.`] : []),
    '',
    ...winsChart(report),
    ...placesLines(report),
    '',
    ...lengthsChart(plies),
    '',
    `Plies: median ${plies.median}, mean ${plies.mean}. Games with a pass: ${passes.games}.`,
    ...(turns ? [`Turns: median ${turns.median}, mean ${turns.mean}.`] : []),
    ...wrapped(`Endings: ${endings.join(', ')}.`),
    '',
    ...wrapped(verdict),
  ];
}

function winsChart({ wins, draws, games, intervals, teams }: PlaytestReport): string[] {
  const axis = '0%'.padEnd(WIDTH / 2 - 1) + '50%'.padEnd(WIDTH / 2 - 2) + '100%';
  const rows = winRows(wins, teams).map(({ label, key }) => {
    const count = wins[key] ?? draws;
    const interval = intervals[key] ?? { low: 0, high: 1 };
    const range = `${Math.round(100 * interval.low)}-${Math.round(100 * interval.high)}%`;
    return [label, String(count), `${((100 * count) / games).toFixed(1)}%`, range, whiskers(count / games, interval)];
  });
  return table([['WINS', 'GAMES', 'SHARE', '95% CI', axis], ...rows]);
}

function placesLines({ meanPlaces, drawn, draws }: PlaytestReport): string[] {
  const bySeat = (numbers: Readonly<Record<string, number>>): string =>
    Object.entries(numbers)
      .map(([seat, number]) => `${seat} ${number}`)
      .join(', ');
  return [
    ...(meanPlaces ? wrapped(`Mean place: ${bySeat(meanPlaces)}.`) : []),
    ...(drawn && draws > 0 ? wrapped(`Tied for first: ${bySeat(drawn)}.`) : []),
  ];
}

/** Such as `....[---o---]....`. */
function whiskers(share: number, { low, high }: Interval): string {
  const column = (value: number): number => Math.round(value * WIDTH);
  const cells = Array<string>(WIDTH + 1)
    .fill('.')
    .fill('-', column(low), column(high));
  cells[column(low)] = '[';
  cells[column(high)] = ']';
  cells[column(share)] = 'o';
  return cells.join('');
}

/** Each bar covers as many lengths as any other, so that their sizes can be compared. */
function lengthsChart({ min, max, histogram }: Distribution): string[] {
  const step = Math.ceil((max - min + 1) / MAX_BARS);
  const bars = Array.from({ length: Math.ceil((max - min + 1) / step) }, (_, index) => {
    const [from, to] = [min + index * step, min + (index + 1) * step - 1];
    const within = histogram.filter(({ plies }) => plies >= from && plies <= to);
    return {
      label: step === 1 ? `${from}` : `${from}-${to}`,
      count: within.reduce((sum, { games }) => sum + games, 0),
    };
  });
  const most = Math.max(...bars.map(({ count }) => count));
  const rows = bars.map(({ label, count }) => [label, String(count), '#'.repeat(Math.ceil((WIDTH * count) / most))]);
  return table([['PLIES', 'GAMES', ''], ...rows]);
}
