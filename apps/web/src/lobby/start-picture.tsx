import type { Schemas } from '@outflank/client';
import { Coordinates } from '@outflank/coordinates';
import { Dices, Zap } from 'lucide-react';
import { DISCS, HOLE } from '../boards/reversi-grid';
import { colourOf } from '../boards/seats';
import classes from './lobby.module.css';

interface SantoriniStart {
  readonly heights: readonly string[];
  readonly domes: readonly string[];
  readonly workers: Readonly<Record<string, readonly string[]>>;
  readonly stage?: { readonly kind: string };
}

/** Santorini starts on an empty board, which would not show what the game is. */
const SAMPLE_POSITION: SantoriniStart = {
  heights: ['00010', '02000', '00320', '01000', '00001'],
  domes: ['c3'],
  workers: { blue: ['b2', 'd4'], white: ['a4', 'd2'] },
};

/** A small picture of a starting position. It keeps its size while the state loads. */
export function StartPicture({ state }: { state: Schemas['GameStateDto'] | undefined }) {
  return (
    <span className={classes.picture} aria-hidden>
      {state?.gameType === 'reversi' ? (
        <Discs board={(state.position as { board: string[] }).board} />
      ) : state?.gameType === 'santorini' ? (
        <Towers start={state.position as SantoriniStart} />
      ) : (
        <span className={classes.blank}>{state && <Dices size="50%" />}</span>
      )}
    </span>
  );
}

const cellsOf = (rows: readonly string[]) =>
  rows.flatMap((row, y) => Array.from(row, (cell, x) => ({ cell, x, y, key: `${x},${y}` })));

function Discs({ board }: { board: readonly string[] }) {
  const cells = cellsOf(board).filter(({ cell }) => cell !== HOLE);
  const felt = cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
  return (
    <svg viewBox={`0 0 ${board[0]?.length ?? 1} ${board.length}`}>
      <path d={felt} className={classes.felt} />
      {cells.map(({ cell, x, y, key }) => {
        const seat = Object.keys(DISCS).find((each) => DISCS[each] === cell);
        return seat && <circle key={key} cx={x + 0.5} cy={y + 0.5} r={0.42} fill={colourOf(seat)} />;
      })}
    </svg>
  );
}

function Towers({ start }: { start: SantoriniStart }) {
  const { heights, domes, workers } = Object.values(start.workers).flat().length > 0 ? start : SAMPLE_POSITION;
  return (
    <svg viewBox="0 0 5 5">
      {cellsOf(heights).map(({ cell, x, y, key }) => {
        const space = Coordinates.fromBottom(heights.length).nameOf(y, x);
        const seat = Object.keys(workers).find((each) => workers[each]?.includes(space));
        return (
          <g key={key} transform={`translate(${x + 0.5} ${y + 0.5})`} stroke="#4d6b3c" strokeWidth={0.03}>
            <rect x={-0.5} y={-0.5} width={1} height={1} fill="#8fb86f" />
            {[0.42, 0.34, 0.26].slice(0, Number(cell)).map((half) => (
              <rect key={half} x={-half} y={-half} width={2 * half} height={2 * half} rx={0.05} fill="#f4f1e8" />
            ))}
            {domes.includes(space) && <circle r={0.22} fill="#1c4f9c" />}
            {seat && <circle r={0.27} fill={colourOf(seat)} stroke="#1b1e21" />}
          </g>
        );
      })}
      {start.stage?.kind === 'draft' && (
        <Zap x={2.5} y={2.5} size={2.4} fill="#ffd43b" color="#5c4400" strokeWidth={1} />
      )}
    </svg>
  );
}
