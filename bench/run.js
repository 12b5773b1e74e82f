// `npm run bench`. docs/operator/performance.md says what each benchmark measures.
const { Argument, InvalidArgumentError, program } = require('commander');
const { printResults } = require('./measurements');
const { withCluster } = require('./harness');

const USUAL = ['play', 'appends', 'two-nodes', 'spectators', 'many-games', 'large-log'];
const ON_ARCHIVE = ['import', 'analytics', 'backtest'];

function positive(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

async function run(names, { dataDir, ...options }) {
  const onArchive = names.find((name) => ON_ARCHIVE.includes(name));
  if (onArchive && !options.wthor) program.error(`error: ${onArchive} needs --wthor.`);
  const measures = [];
  for (const name of names) {
    console.log(`\n${name}`);
    measures.push(
      ...(await withCluster((cluster) => require(`./${name}`).measure({ ...cluster, ...options }), dataDir)),
    );
  }
  printResults(measures);
}

void program
  .name('npm run bench --')
  .addArgument(
    new Argument('[benchmarks...]')
      .choices([...USUAL, 'beside-bots', 'shared-bots', 'tournament', ...ON_ARCHIVE])
      .default(USUAL),
  )
  .option('--wthor <folder>', `WTHOR files, for ${ON_ARCHIVE.join(', ')}`)
  .option('--games <number>', 'how many games many-games plays at once', positive, 5000)
  .option('--seconds <number>', 'how long many-games measures them', positive, 120)
  .option('--data-dir <folder>', "keeps the benchmarks' Postgres there, so that the large log is filled only once")
  .action(run)
  .parseAsync();
