import { playerTag, type Standing, type Tournament } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { namesakes, PlayerName } from '../session/player-name';

interface Roster {
  readonly players: ReadonlyMap<string, Standing['player']>;
  readonly alike: ReadonlySet<string>;
}

// Every name on a page asks, and there may be thousands.
const rosters = new WeakMap<Tournament['standings'], Roster>();

function lookUp({ standings }: Tournament, id: string) {
  let roster = rosters.get(standings);
  if (!roster) {
    const players = standings.map(({ player }) => player);
    roster = { players: new Map(players.map((player) => [player.id, player])), alike: namesakes(players) };
    rosters.set(standings, roster);
  }
  return { player: roster.players.get(id) ?? { id, name: null }, tag: roster.alike.has(id) };
}

/** A player's name, with a tag if they have a namesake in this tournament. */
export function EntrantName({ tournament, id, link }: { tournament: Tournament; id: string; link?: boolean }) {
  return <PlayerName {...lookUp(tournament, id)} link={link} />;
}

/** The same for a sentence. */
export function nameIn(tournament: Tournament, id: string): string {
  const { player, tag } = lookUp(tournament, id);
  return `${isolated(player.name ?? 'Anonymous')}${tag ? ` #${playerTag(id)}` : ''}`;
}
