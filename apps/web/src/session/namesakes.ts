export interface NamedPlayer {
  readonly id?: string | null | undefined;
  readonly name?: string | null | undefined;
}

// Cyrillic and Greek letters, digits and marks that pass for the Latin letter below them.
const LOOKALIKES = 'авекмнорстухіјѕαβεζηικμνορτυχi1|0';
const LATIN = 'abekmhopctyxljsabezhlkmnoptyxlllo';

function appearanceOf(name: string): string {
  const bare = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Z}\p{P}\p{C}]/gu, '');
  return bare.replace(/./gu, (each) => LATIN[LOOKALIKES.indexOf(each)] ?? each);
}

/** The ids of the players whose name looks like that of another player in the list. */
export function namesakes(players: Iterable<NamedPlayer | null | undefined>): Set<string> {
  const idsByName = new Map<string, Set<string>>();
  for (const player of players) {
    if (!player?.id) continue;
    const name = appearanceOf(player.name ?? 'Anonymous');
    idsByName.set(name, (idsByName.get(name) ?? new Set<string>()).add(player.id));
  }
  return new Set([...idsByName.values()].flatMap((ids) => (ids.size > 1 ? [...ids] : [])));
}
