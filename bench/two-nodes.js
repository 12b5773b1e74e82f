// Black plays on one node and White on another, so each node's cache is stale at every move. Any refusal stops the run.
const { interleave, rateOf } = require('./measurements');
const { clientOf, seatPlayers } = require('./players');
const { untilProjected, withServers } = require('./harness');

const [GAMES, SECONDS] = [64, 4];

async function measure({ newDatabase }) {
  const [alone, shared] = [await newDatabase('alone'), await newDatabase('shared')];
  return withServers([alone, shared, shared], async (addresses) => {
    const [only, first, second] = addresses.map(clientOf);
    const on = (url, steps) => () => rateOf(steps, SECONDS, () => untilProjected(url));
    const ratio = await interleave({
      'one node': on(alone, await seatPlayers(GAMES, only)),
      'two nodes': on(shared, await seatPlayers(GAMES, first, second)),
    });
    return [{ measure: 'two nodes taking alternate moves / one', value: ratio('two nodes', 'one node'), atLeast: 0.5 }];
  });
}

module.exports = { measure };
