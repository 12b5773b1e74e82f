import { Button, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { capitalised } from '@outflank/client';
import { useRef, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import classes from './action-bar.module.css';
import type { BoardProps } from './board-props';
import { Placed } from './placed';
import type { ActionPick } from './use-action-pick';

interface Props extends Pick<BoardProps, 'onMove' | 'actionsPlace'> {
  readonly cellWord: string;
  readonly pick: ActionPick;
  readonly board: RefObject<HTMLElement | null>;
}

/** A button for each verb. Once one is pressed, it says what to pick and offers to cancel. */
export function ActionBar({ onMove, actionsPlace, pick, board, cellWord }: Props) {
  const { verbs, verb, held, pickVerb } = pick;
  const [first] = held;
  const pressed = useRef<HTMLButtonElement>(null);
  function giveUp(byKeyboard: boolean): void {
    if (byKeyboard) pressed.current?.focus();
    if (verb) pickVerb(verb);
  }
  // Before the verb is cleared and its button is drawn anew.
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && verb && giveUp(true), { capture: true });

  function press(chosen: string, byKeyboard: boolean): void {
    flushSync(() => pickVerb(chosen));
    if (byKeyboard && !verb) board.current?.querySelector<HTMLElement>('[data-square][aria-disabled=false]')?.focus();
  }

  if (verbs.length === 0) return null;
  return (
    <Placed into={actionsPlace}>
      {' '}
      <div role="group" aria-label="Actions" className={classes.actions}>
        {(verb ? [verb] : verbs).map((each) => (
          <Button
            key={each}
            ref={each === verb ? pressed : undefined}
            variant={each === verb ? 'filled' : 'default'}
            aria-pressed={each === verb || undefined}
            disabled={!onMove}
            // `detail` is 0 for a key.
            onClick={({ detail }) => press(each, detail === 0)}
          >
            {capitalised(each)}
          </Button>
        ))}
        <Text size="sm" lh={1.2} flex={1} aria-live="polite">
          {verb && (first ? `From ${first}, pick a second ${cellWord}` : `Pick a ringed ${cellWord}`)}
        </Text>
        {verb && (
          <Button variant="default" onClick={({ detail }) => giveUp(detail === 0)}>
            Cancel
          </Button>
        )}
      </div>
    </Placed>
  );
}
