/** What a click on a square does: it plays a move, or leaves these squares picked. */
export type ClickResult = { readonly move: string } | { readonly picked: readonly string[] };

export interface Target {
  /** `source` is a worker to pick, `goal` completes a move, and `picked` takes a pick back. */
  readonly role: 'source' | 'goal' | 'picked';
  readonly verbs: readonly string[];
  readonly result: ClickResult;
}

export interface PickState {
  /** The selected worker: the one that was picked, or the only one that can act. */
  readonly held: string | undefined;
  readonly targets: ReadonlyMap<string, Target>;
  /** The moves that all match the picked squares, for a menu to choose from. */
  readonly choices: readonly string[];
  /** The moves that neither squares nor cards express. */
  readonly others: readonly string[];
}

const CARD_VERBS = ['offer', 'choose'];

export const verbOf = (move: string): string => move.split(' ')[0] ?? '';
export const wordsOf = (move: string): string[] => move.split(' ').slice(1);

const namesCards = (move: string): boolean => CARD_VERBS.includes(verbOf(move));

/** The one or two different squares that a move names, or else none. */
export function squaresOf(move: string): string[] {
  const words = wordsOf(move);
  const fits = words.length <= 2 && words[0] !== words[1] && words.every((word) => /^[a-e][1-5]$/.test(word));
  return fits && !namesCards(move) ? words : [];
}

/** The move of a draft that names just these cards. */
export const moveWithCards = (legalMoves: readonly string[], cards: readonly string[]): string | undefined =>
  legalMoves.find((move) => namesCards(move) && wordsOf(move).toSorted().join() === cards.toSorted().join());

/** What can be picked next. It reads only the moves' notation, so it works for a plugin's card too. */
export function pickStateOf(legalMoves: readonly string[], picked: readonly string[]): PickState {
  const onSquares = legalMoves.filter((move) => squaresOf(move).length > 0);
  const under = (path: readonly string[]): string[] =>
    onSquares.filter((move) => path.every((square, at) => squaresOf(move)[at] === square));
  const after = (path: readonly string[]): string[] => [
    ...new Set(under(path).flatMap((move) => squaresOf(move)[path.length] ?? [])),
  ];
  const endingAt = (path: readonly string[]): string[] =>
    under(path).filter((move) => squaresOf(move).length === path.length);

  function targetAt(path: readonly string[]): Target {
    const [moves, goesOn] = [under(path), after(path).length > 0];
    const [move] = moves;
    const result = move !== undefined && moves.length === 1 && !goesOn ? { move } : { picked: path };
    return { role: goesOn ? 'source' : 'goal', verbs: [...new Set(moves.map(verbOf))], result };
  }

  const firsts = after([]);
  const isObvious = firsts.length === 1 && after(firsts).length > 0;
  const hand = isObvious ? firsts : picked.slice(0, 1).filter((square) => after([square]).length > 0);
  const [held] = hand;
  const targets = new Map<string, Target>();
  if (!isObvious) for (const square of firsts) targets.set(square, targetAt([square]));
  if (held) for (const square of after(hand)) targets.set(square, targetAt([held, square]));
  for (const [at, square] of picked.entries())
    if (!isObvious || at > 0)
      targets.set(square, { role: 'picked', verbs: [], result: { picked: picked.slice(0, at) } });

  return {
    held,
    targets,
    choices: picked.length > hand.length ? endingAt(picked) : [],
    others: [
      ...legalMoves.filter((move) => !onSquares.includes(move) && !namesCards(move)),
      ...(held ? endingAt(hand) : []),
    ],
  };
}
