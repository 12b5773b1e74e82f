import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { EMPTY, type ReversiPosition } from '../../boards/reversi/position';
import { useStaff } from '../../session/staff';
import { moduleOf, type WrittenRules } from '../draft/definition';
import type { Inheritance } from '../draft/use-inheritance';
import { rowsOf, sizeOf, type Rows } from '../rows';
import { chosenSize, fitted, givenBoard, HEXAGON, layoutKeys, POSITION, SIZE } from './painting';
import { layoutOf } from './size';

export interface Layout {
  /** The board with nothing painted. */
  readonly board: Rows;
  readonly tiles: ReversiPosition['tiles'];
  /** The discs that other rules add, such as a handicap's, on a board that is otherwise empty. */
  readonly extras: Rows;
}

/** The keys of the rules that fill a slot. */
export const keysFilling = (slot: string, rules: WrittenRules, { modules }: Inheritance): string[] =>
  Object.keys(rules).filter((key) => moduleOf(modules, key)?.slots.includes(slot));

/**
 * The server lays out the start. It is sent only the rules that do so, with their parameters in `valid`, so that an
 * error in another rule cannot break it.
 */
export function useLayout(rules: WrittenRules, valid: WrittenRules, inheritance: Inheritance) {
  const { client } = useStaff();
  const { gameType, modules } = inheritance;
  const given = givenBoard(rules);
  const size = chosenSize(rules);
  const shape = size.side ? { [HEXAGON]: { side: size.side } } : {};
  const blank = { ...shape, [POSITION]: { board: fitted([], size) } };
  const only = (keys: readonly string[]): WrittenRules =>
    Object.fromEntries(keys.map((key) => [key, valid[key] ?? moduleOf(modules, key)?.example]));

  // A drawn start differs in each game, so only the board that it is drawn on is shown.
  const [drawing] = keysFilling('draw', rules, inheritance);
  const sized =
    !size.side && keysFilling('size', rules, inheritance).every((key) => key === SIZE) ? { [SIZE]: size } : {};
  const fixed = { ...sized, ...only(layoutKeys(rules, modules).filter((key) => key !== drawing)), ...shape };
  const seating = [...keysFilling('seats', rules, inheritance), ...keysFilling('teams', rules, inheritance)];
  const seats = only(seating.filter((key) => !layoutKeys(rules, modules).includes(key)));
  const plain = { ...seats, ...(given || (drawing && drawing !== 'opening-list') ? blank : fixed) };
  const extraRules = only(keysFilling('extraDiscs', rules, inheritance).filter((key) => key in valid));

  const { tiles } = layoutOf(size);
  const boardOf = async (each: WrittenRules): Promise<Rows> =>
    ((await client.variants.preview({ definition: { gameType, rules: each } })).state.position as { board: Rows })
      .board;
  async function layOut(): Promise<Layout> {
    const board = await boardOf(plain);
    const whole = Object.keys(extraRules).length > 0 ? await boardOf({ ...plain, ...extraRules }) : board;
    const added = (row: number, column: number) =>
      whole[row]?.[column] === board[row]?.[column] ? undefined : whole[row]?.[column];
    return { board, tiles, extras: rowsOf(sizeOf(board), (row, column) => added(row, column) ?? EMPTY) };
  }
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: ['layout', plain, extraRules],
    queryFn: layOut,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const layout = given ? { board: given, tiles, extras: (!isPlaceholderData && data?.extras) || [] } : data;
  return { layout, size, isStale: !given && isPlaceholderData, error, retry: () => void refetch() };
}
