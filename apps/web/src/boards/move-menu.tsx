import { Button } from '@mantine/core';
import type { Geometry } from '@outflank/picture';
import { useEffect, useRef } from 'react';
import { centreOf } from './geometry-styles';
import classes from './grid.module.css';
import type { Picking } from './use-picking';

interface Props {
  readonly geometry: Geometry;
  readonly picking: Picking;
  readonly labelOf: (move: string) => string;
}

/** A small menu at the cell that several moves share. It goes among a grid's children. */
export const MoveMenu = (props: Props) =>
  props.picking.choices.length > 0 && <OpenMenu key={props.picking.picked.join()} {...props} />;

function OpenMenu({ geometry, picking: { picked, choices, play, undo }, labelOf }: Props) {
  const menu = useRef<HTMLDivElement>(null);
  const square = geometry.squares.find(({ name }) => name === picked.at(-1));

  // Moves the keyboard's focus to the menu, and back to the cell afterwards.
  useEffect(() => {
    const before = document.activeElement;
    if (!(before instanceof HTMLElement) || !before.closest('[role=grid]')) return undefined;
    menu.current?.querySelector('button')?.focus();
    return () => before.focus();
  }, []);

  if (!square) return null;
  return (
    <div
      ref={menu}
      role="dialog"
      aria-label={`Choose for ${square.name}`}
      className={classes.menu}
      style={centreOf(square)}
      data-below={square.y < geometry.height * 0.3 || undefined}
      onKeyDown={({ key }) => key === 'Backspace' && undo?.()}
    >
      {choices.map((move) => (
        <Button key={move} size="sm" px="sm" onClick={() => play(move)}>
          {labelOf(move)}
        </Button>
      ))}
    </div>
  );
}
