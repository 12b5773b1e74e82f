/** Opens a game in which the visitor holds every seat, after these moves. */
export async function openAlone({ site, visit }, creation, moves = [], options = {}) {
  const player = await site.newPlayer('Ada');
  const { games } = player.client;
  const { state } = await games.create(creation);
  for (const seat of Object.keys(state.seats)) await games.join(state.id, { seat });
  for (const move of moves) await games.play(state.id, move);
  return visit(`/games/${state.id}`, { player, ...options });
}
