import type { Schemas } from '@outflank/client';
import { byName, describeCell, type Geometry } from '@outflank/picture';
import { Star } from 'lucide-react';
import { useState, type CSSProperties } from 'react';
import { Grid, type GridProps, type GridSquare, type SquareView } from '../grid';
import { colourOf } from '../seat-colours';
import type { MarksOn } from '../square-marks';
import { GOLD } from '../suggestion';
import type { ActionPick } from '../use-action-pick';
import classes from './general.module.css';
import { cellsOfMove, type LastMove } from './marks';
import { LevelDrawing, PieceDrawing } from './piece';

interface Props extends Pick<GridProps, 'onDecline' | 'children'> {
  readonly board: Schemas['BoardDto'];
  readonly geometry: Geometry;
  readonly seats: readonly string[];
  readonly turn: string | null;
  readonly picking: ActionPick;
  /** False where the targets are only shown. */
  readonly canPick: boolean;
  readonly last: LastMove;
  readonly suggested: readonly string[];
  readonly pending: readonly string[];
  readonly marksOn: MarksOn;
}

const ROLE_WORDS = { source: 'can be picked', goal: 'legal move', picked: 'picked' };

const tintOf = (seat: string | undefined) => (seat ? ({ '--tint': colourOf(seat) } as CSSProperties) : undefined);

export function GeneralGrid(props: Props) {
  const { board, geometry, seats, turn, picking, canPick, last, suggested, pending, marksOn } = props;
  const { held, targets } = picking;
  const cells = byName(board);
  const [pointed, setPointed] = useState('');
  const target = canPick ? targets.get(pointed) : undefined;
  // A cell that stands in for another shows the move on that one.
  const aimedAt =
    target?.role === 'goal' && (target.isMarked ? pointed : cellsOfMove(target.moves[0], board, cells).at(-1));

  /** A piece that has left one cell for another slides there. */
  function arrivalOn(name: string): CSSProperties | undefined {
    const [from, to] = [last.played[0], name].map((each) => geometry.squares.find((square) => square.name === each));
    if (!from || !to || name !== last.played.at(-1) || cells.get(from.name)?.piece) return undefined;
    return { '--from': `${100 * (from.x - to.x)}% ${100 * (from.y - to.y)}%`, '--grown': 1 } as CSSProperties;
  }

  function viewOf({ name, row, column }: GridSquare): SquareView {
    const cell = cells.get(name);
    if (!cell) return { about: 'hole', canPick: false };
    const { piece, level, tint } = cell;
    const own = targets.get(name);
    const role = held.includes(name) && own?.role !== 'goal' ? 'picked' : own?.role;
    const [isLast, isSuggested, isPending] = [last.played, suggested, pending].map((each) => each.includes(name));
    const isChanged = !isLast && last.changed.includes(name);
    const isFree = !piece && level === undefined;
    const marks = marksOn(name);
    const about = [
      describeCell(cell),
      role && ROLE_WORDS[role],
      role === 'goal' && !own?.moves.includes(name) && own?.moves.join(' or '),
      isLast && 'last move',
      isChanged && 'changed',
      isSuggested && 'suggested',
      isPending && 'being sent',
      marks.about,
    ];
    const shade = board.tiles === 'squares' && (row + column) % 2 === 1 && classes.shaded;
    return {
      about: about.filter(Boolean).join(', '),
      canPick: canPick && own !== undefined,
      className: [classes.cell, shade, tint && classes.tinted, isLast && classes.last, isChanged && classes.changed]
        .filter(Boolean)
        .join(' '),
      content: (
        <>
          {piece && (
            <svg
              viewBox="-5 -5 10 10"
              className={classes.piece}
              style={isLast ? arrivalOn(name) : undefined}
              data-held={role === 'picked' || undefined}
            >
              <PieceDrawing piece={piece} seats={seats} />
            </svg>
          )}
          {level !== undefined && (
            <svg viewBox="-5 -5 10 10" className={classes.layer}>
              <LevelDrawing cell={cell} />
            </svg>
          )}
          {isFree && turn && !picking.verb && (name === aimedAt || name === pending.at(-1)) && (
            <svg viewBox="-5 -5 10 10" className={classes.ghost}>
              <PieceDrawing piece={{ seat: turn }} seats={seats} />
            </svg>
          )}
          {role && own?.isMarked !== false && (
            <span
              className={role === 'goal' && isFree && !picking.verb ? classes.dot : classes.ring}
              data-role={role}
            />
          )}
          {isPending && <span className={classes.ring} data-role="pending" />}
          {isSuggested && <Star className={classes.star} {...GOLD} color="#5c4400" />}
          {marks.content}
        </>
      ),
    };
  }

  return (
    <Grid
      geometry={geometry}
      label="Board"
      viewOf={viewOf}
      onPick={({ name }) => picking.pick(name)}
      onDecline={props.onDecline}
      onUndo={picking.undo}
      propsOf={({ name }) => ({
        style: tintOf(cells.get(name)?.tint),
        onPointerEnter: ({ pointerType }) => pointerType !== 'touch' && setPointed(name),
        onPointerLeave: () => setPointed(''),
        onFocusCapture: () => setPointed(name),
        onBlur: () => setPointed(''),
      })}
    >
      {props.children}
    </Grid>
  );
}
