import type { CSSProperties, ReactNode } from 'react';
import { Grid, type GridProps, type GridSquare, type SquareView } from '../grid';
import { isPlacement, squaresOf } from './moves';
import { HOLE, reversiGeometry, SEATS, seatWith, type ReversiPosition } from './position';
import classes from './reversi.module.css';
import { colourOf } from '../seat-colours';
import type { MarksOn } from '../square-marks';
import type { ActionPick } from '../use-action-pick';

export interface ReversiGridProps extends ReversiPosition, Pick<GridProps, 'onPick' | 'propsOf' | 'children'> {
  readonly label?: string;
  /** The squares that are marked as legal moves for `turn`. They alone can be picked, unless `pickAny` is set. */
  readonly legal?: readonly string[];
  readonly turn?: string | null;
  readonly pickAny?: boolean;
  /** While it has a verb, its squares can be picked too. */
  readonly action?: ActionPick;
  /** Takes a square that was pressed and cannot be picked. */
  readonly onIllegal?: ((square: string) => void) | undefined;
  /** The last move, or all those of a turn with spaces between. */
  readonly last?: string | undefined;
  /** The squares that rules changed in that turn. */
  readonly changed?: ReadonlyMap<string, string>;
  /** A move by `turn` that is being sent. */
  readonly pending?: string | undefined;
  readonly marksOn?: MarksOn;
  /** Something to show on a square in place of its mark, and the words for it. */
  readonly noteOn?:
    ((square: string) => { readonly content: ReactNode; readonly about: string } | undefined) | undefined;
}

export function ReversiGrid(props: ReversiGridProps) {
  const { board, label = 'Board', legal = [], turn, pickAny = false, pending, noteOn, onPick, propsOf } = props;
  const { action, last, changed, onIllegal, children } = props;
  const lastSquares = squaresOf(last);

  function viewOf({ name, row, column }: GridSquare): SquareView {
    const cell = board[row]?.[column];
    const seat = seatWith(cell);
    const isLegal = legal.includes(name);
    const role = action?.verb ? action.targets.get(name)?.role : undefined;
    const isPicked = action?.held.includes(name) ?? false;
    const isChoice = role === 'goal' || (role === 'source' && action?.held.length === 0);
    const isLast = lastSquares.includes(name);
    const isChanged = changed?.has(name) ?? false;
    const isPending = squaresOf(pending).includes(name);
    const note = noteOn?.(name);
    const marks = props.marksOn?.(name);
    const about = [
      seat ?? (cell === HOLE ? 'hole' : 'empty'),
      isLegal && 'legal move',
      isChoice && `pick for ${action?.verb}`,
      isPicked && 'picked',
      isLast && 'last move',
      isChanged && 'changed by a rule',
      isPending && 'being sent',
      marks?.about,
      note?.about,
    ];
    const paint = (colour: string): CSSProperties =>
      ({ '--colour': colourOf(colour), '--turns': SEATS.indexOf(colour) }) as CSSProperties;
    return {
      about: about.filter(Boolean).join(', '),
      canPick: onPick !== undefined && (pickAny || isLegal || role !== undefined),
      className: cell === HOLE ? classes.hole : `${classes.felt} ${isLast ? classes.last : ''}`,
      content: (
        <>
          {isChanged && (
            <span className={classes.changed} data-holds={seat ? 'disc' : cell === HOLE ? 'hole' : 'nothing'} />
          )}
          {seat && <span className={classes.disc} data-colour={seat} style={paint(seat)} />}
          {isLegal && !note && <span className={classes.legalMark} data-colour={turn} style={paint(turn ?? 'black')} />}
          {(isChoice || isPicked) && <span className={classes.choice} data-picked={isPicked || undefined} />}
          {/* What an action leaves on its squares is up to its rule, so they get no disc. */}
          {isPending && (
            <span className={classes.pending} style={isPlacement(pending ?? '') ? paint(turn ?? 'black') : undefined} />
          )}
          {marks?.content}
          {note && <span className={classes.note}>{note.content}</span>}
        </>
      ),
    };
  }

  return (
    <Grid
      geometry={reversiGeometry(props)}
      label={label}
      viewOf={viewOf}
      onPick={onPick}
      onDecline={onIllegal && (({ name }) => onIllegal(name))}
      onUndo={action?.undo}
      propsOf={propsOf}
    >
      {children}
    </Grid>
  );
}
