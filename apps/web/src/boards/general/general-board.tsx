import { pickStateOf, type Schemas } from '@outflank/client';
import { byName, cellsNamedIn, geometryOfCells } from '@outflank/picture';
import { useRef } from 'react';
import { Empty } from '../../shell/states';
import { ActionBar } from '../action-bar';
import type { BoardProps } from '../board-props';
import type { GridSquare } from '../grid';
import { MoveMenu } from '../move-menu';
import { Placed } from '../placed';
import { squareMarks } from '../square-marks';
import { Suggestion } from '../suggestion';
import { useActionPick } from '../use-action-pick';
import { situationOf, useChosen } from '../use-picking';
import { Zoom } from '../zoom';
import { GeneralGrid } from './general-grid';
import classes from './general.module.css';
import { cellsOfMove, isMadeBy, lastMoveIn, verbOf } from './marks';
import { Prompt } from './prompt';
import { labelOfMove } from './wording';

/** Draws the `board` in a state, whatever its game type. */
export function GeneralBoard(props: BoardProps) {
  const { board } = props.state;
  if (board?.cells.length) return <DrawnBoard {...props} board={board} />;
  return <Empty title="The board cannot be drawn">The server lacks the plugin of this game.</Empty>;
}

function DrawnBoard({ board, ...props }: BoardProps & { board: Schemas['BoardDto'] }) {
  const { state, events = [], earlier = [], onMove, onIllegal, showsMoves, suggested, promptPlace } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [cells, geometry, moves] = [byName(board), geometryOfCells(board), board.moves ?? []];
  const pick = useActionPick(props, moves, verbOf);
  const { held, verb } = pick;
  const [[declined], setDeclined] = useChosen(JSON.stringify([situationOf(props), held, verb]));
  const last = lastMoveIn([...earlier, ...events], cells);
  const starred = cellsOfMove(suggested, board, cells);
  const barred = ((onMove ?? showsMoves) ? (state.barredMoves ?? []) : []).filter((move) => verbOf(move) === verb);
  // A move that names a column is marked on its first cell.
  const barredCells = barred.flatMap((move) => {
    const named = cellsNamedIn(move, cells);
    const from = showsMoves ? named.slice(0, -1) : held;
    return [...(named.length > 0 ? named : cells.keys())].find((name) => isMadeBy(move, [...from, name], cells)) ?? [];
  });

  function decline({ name }: GridSquare): void {
    if (!onMove || held.includes(name) || !cells.has(name)) return;
    const picked = [...held, name];
    const isWrittenSo = moves.some(({ move, picks: [way] }) => way?.length === picked.length && way.join(' ') === move);
    const seat = cells.get(name)?.piece?.seat;
    const isStuck = !verb && seat === state.turn && !moves.some(({ picks }) => picks.some(([first]) => first === name));
    const barredHere =
      barred.find((move) => isMadeBy(move, picked, cells)) ??
      (isStuck && barred.find((move) => cellsNamedIn(move, cells)[0] === name));
    if (barredHere) onIllegal?.(barredHere, name);
    else if (isStuck && moves.some(({ picks }) => picks.some((way) => way.length > 1))) setDeclined([name]);
    else if (isWrittenSo && !verb) onIllegal?.(picked.join(' '), name);
    else if (seat) setDeclined([name]);
  }

  const plain = moves.filter(({ move }) => !verbOf(move));
  return (
    <div ref={frame} className={promptPlace ? undefined : classes.withPrompt}>
      <div className={classes.cells}>
        <Zoom geometry={geometry} follow={held.at(-1) ?? starred[0] ?? last.played.at(-1)} buttonPlace={promptPlace}>
          <GeneralGrid
            board={board}
            geometry={geometry}
            seats={Object.keys(state.seats)}
            turn={state.turn}
            picking={showsMoves ? { ...pick, ...pickStateOf(plain, []) } : pick}
            canPick={onMove !== undefined}
            last={last}
            suggested={starred}
            pending={cellsOfMove(props.pending, board, cells)}
            marksOn={squareMarks(state.ruleValues, barredCells)}
            onDecline={decline}
          >
            <MoveMenu geometry={geometry} picking={pick} labelOf={labelOfMove} />
            {suggested && (starred.length === 0 || verbOf(suggested)) && (
              <Suggestion move={suggested} isLow={starred.some((name) => (cells.get(name)?.row ?? 0) < 2)} />
            )}
          </GeneralGrid>
        </Zoom>
      </div>
      <Placed into={promptPlace}>
        <Prompt state={state} onMove={verb ? undefined : onMove} pick={pick} declined={declined} />
      </Placed>
      <ActionBar {...props} pick={pick} board={frame} cellWord="cell" />
    </div>
  );
}
