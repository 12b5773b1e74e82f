import { Button } from '@mantine/core';
import { useEffect, useRef } from 'react';
import classes from './santorini-grid.module.css';
import { squaresOf } from './pick-state';
import { placeAt } from './pieces';
import { COORDINATES } from './position';
import { labelOfChoice } from './wording';

/** A small menu at the square that several moves share. */
export function MoveMenu({ moves, onChoose }: { moves: readonly string[]; onChoose: (move: string) => void }) {
  const menu = useRef<HTMLDivElement>(null);
  const square = squaresOf(moves[0] ?? '').at(-1) ?? '';

  // Moves the keyboard's focus to the menu, and back to the square afterwards.
  useEffect(() => {
    const before = document.activeElement;
    if (!(before instanceof HTMLElement) || !before.closest('[role=grid]')) return undefined;
    menu.current?.querySelector('button')?.focus();
    return () => before.focus();
  }, []);

  return (
    <div
      ref={menu}
      role="dialog"
      aria-label={`Choose for ${square}`}
      className={classes.choice}
      style={placeAt(square)}
      data-below={COORDINATES.parse(square)?.row === 0 || undefined}
    >
      {moves.map((move) => (
        <Button key={move} size="sm" px="sm" onClick={() => onChoose(move)}>
          {labelOfChoice(move)}
        </Button>
      ))}
    </div>
  );
}
