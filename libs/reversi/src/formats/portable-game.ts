import type { PlayedGame } from '@outflank/records';
import { findEvent, isEvent, PASS, quote, type GameEvent } from '@outflank/rules';
import { DISCS } from '../board/cell';
import type { Position } from '../board/position';
import { begin, isDiscPlaced } from '../events';
import type { Reversi } from '../shape';
import { opposite, type Side, type GameSettings } from './settings';

/** A started game between Black and White, reduced to what other programs' files can hold. */
export interface PortableGame extends GameSettings {
  /** With every pass. */
  readonly plies: readonly { readonly seat: Side; readonly move: string }[];
  readonly last: Position;
  /** In an ended game, the side that would have been next. */
  readonly toMove: Side;
}

/** The modules whose effects the start, the moves and the settings fully describe. */
const PORTABLE_MODULES = new Set([
  ...[
    'board-size',
    'holes',
    'handicap',
    'starting-discs',
    'parallel-start',
    'random-start',
    'opening-list',
    'start-position',
  ],
  ...['starting-player', 'komi', 'anti', 'empties-to-winner', 'auto-pass', 'clock'],
]);

/** A string says what no such file can hold, to finish "cannot hold ...". */
export function toPortableGame({ rules: { rules }, commands, game }: PlayedGame): PortableGame | string {
  const unsupported = Object.keys(rules).find((key) => !PORTABLE_MODULES.has(key));
  if (unsupported !== undefined) return `the rule ${quote(unsupported)}`;
  const events = commands.flatMap((command) => command.events);
  const started = findEvent(events, 'GameStarted');
  if (!started) return 'a game that has not started';
  const start = begin(started.data).board;
  if (start.count(DISCS.red) + start.count(DISCS.green) > 0) return 'more than two colours';

  const plies = events.flatMap(plyIn);
  const first = (started.data.next ?? 'black') as Side;
  const lastMover = plies.at(-1)?.seat;
  return {
    start,
    first,
    komi: (rules.komi as { points: number } | undefined)?.points ?? 0,
    anti: 'anti' in rules,
    plies,
    last: (game.position as Reversi['position']).board,
    toMove: lastMover ? opposite(lastMover) : first,
  };
}

function plyIn(event: GameEvent): PortableGame['plies'] {
  if (isDiscPlaced(event)) return [{ seat: event.data.seat as Side, move: event.data.square }];
  return isEvent(event, 'TurnPassed') ? [{ seat: event.data.seat as Side, move: PASS }] : [];
}
