import { useWindowEvent } from '@mantine/hooks';
import { OutflankError, type GameState } from '@outflank/client';
import { useMutation } from '@tanstack/react-query';
import type { RefObject } from 'react';
import { asPlayer } from '../session/player';
import { messageOf } from '../shell/states';
import { summaryBehind, type GameRules } from './data-rules';
import classes from './refusal-note.module.css';
import { refusalInWords } from './refusal-words';

interface Note {
  readonly ply: number;
  readonly text: string;
  /** The note keeps to the other half of the board. */
  readonly isSquareHigh: boolean;
}

/** Only the server knows which rule stands in a move's way. The version keeps the move out of any later position. */
async function whyNot(state: GameState, rules: GameRules, move: string): Promise<string> {
  try {
    await asPlayer(({ games }) => games.play(state.id, move, { expectedVersion: state.version }));
    return '';
  } catch (error) {
    if (!(error instanceof OutflankError) || error.isTransient)
      return 'That cannot be played. The server did not say why.';
    if (error.code === 'version-conflict') return '';
    if (error.status !== 422) return messageOf(error);
    const { code, detail, problem } = error;
    return refusalInWords({ move, code, detail }, state, summaryBehind(rules, code, problem.module));
  }
}

function isHigh(board: HTMLElement | null, square: string): boolean {
  const [outer, inner] = [board, board?.querySelector(`[data-square="${square}"]`)].map((each) =>
    each?.getBoundingClientRect(),
  );
  return !outer || !inner || inner.y + inner.height / 2 < outer.y + outer.height / 2;
}

/** Says why a square cannot be played, until the next press or move. */
export function useRefusal(state: GameState, rules: GameRules, board: RefObject<HTMLElement | null>) {
  const { data, mutate, reset, isIdle } = useMutation({
    mutationFn: async ([move, square]: readonly [string, string]): Promise<Note> => ({
      ply: state.ply,
      isSquareHigh: isHigh(board.current, square),
      text: await whyNot(state, rules, move),
    }),
  });
  // A second press of a double click is no new question.
  useWindowEvent('mousedown', ({ detail }) => detail < 2 && !isIdle && reset());
  useWindowEvent('keydown', ({ repeat }) => !repeat && !isIdle && reset());
  return {
    note: data?.text && data.ply === state.ply ? data : undefined,
    explain: (move: string, square: string): void => {
      // Sending a legal move would play it.
      if (!state.legalMoves?.includes(move)) mutate([move, square]);
    },
  };
}

export function RefusalNote({ note }: { note: Note }) {
  return (
    <p role="alert" dir="auto" className={classes.note} data-low={note.isSquareHigh || undefined}>
      {note.text}
    </p>
  );
}
