// Two nodes against one, and nginx.conf's routing by game against the same proxy without it. Any refusal stops the run.
const { NGINX } = require('../test/machines/find-programs');
const { startNginx } = require('../test/machines/nginx');
const { interleave, rateOf } = require('./measurements');
const { clientOf, seatPlayers } = require('./players');
const { untilProjected, withServers } = require('./harness');

const [GAMES, SECONDS] = [64, 4];

const playing = (url, steps) => () => rateOf(steps, SECONDS, () => untilProjected(url));

function withoutRouting(settings) {
  const edited = settings.replace(/^ *hash .*\n/m, '');
  if (edited === settings) throw new Error('nginx.conf has no hash to leave out.');
  return edited;
}

/** `use` gets a client of the proxy. */
async function withNginx(nodes, edit, use) {
  const { freePort } = require('../dist/libs/database/src/local/port');
  const { url, stop } = await startNginx(await freePort(null), nodes, edit);
  return use(clientOf(url)).finally(stop);
}

/** Black plays on one node and White on another, so each node's cache is stale at every move. */
async function direct(alone, shared, addresses) {
  const [only, first, second] = addresses.map(clientOf);
  const ratio = await interleave({
    'one node': playing(alone, await seatPlayers(GAMES, only)),
    'two nodes': playing(shared, await seatPlayers(GAMES, first, second)),
  });
  return { measure: 'two nodes taking alternate moves / one', value: ratio('two nodes', 'one node'), atLeast: 0.5 };
}

async function proxied(shared, nodes) {
  const ratio = await withNginx(nodes, undefined, (byGame) =>
    withNginx(nodes, withoutRouting, async (inTurn) =>
      interleave({
        'by game': playing(shared, await seatPlayers(GAMES, byGame)),
        'in turn': playing(shared, await seatPlayers(GAMES, inTurn)),
      }),
    ),
  );
  return { measure: 'nginx choosing the node by game / in turn', value: ratio('by game', 'in turn') };
}

async function measure({ newDatabase }) {
  const [alone, shared] = [await newDatabase('alone'), await newDatabase('shared')];
  return withServers([alone, shared, shared], async (addresses) => {
    const measures = [await direct(alone, shared, addresses)];
    if (NGINX) measures.push(await proxied(shared, addresses.slice(1)));
    else console.warn('The measure behind the proxy is left out: nginx is not installed.');
    return measures;
  });
}

module.exports = { measure };
