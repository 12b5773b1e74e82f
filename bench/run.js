// `npm run bench`. docs/operator/performance.md says what each benchmark measures.
const { Argument, program } = require('commander');
const { printResults } = require('./measurements');
const { withCluster } = require('./harness');

const USUAL = ['play', 'appends', 'two-nodes', 'spectators', 'large-log'];
const ON_ARCHIVE = ['import', 'analytics', 'backtest'];

async function run(names, { wthor, dataDir }) {
  const onArchive = names.find((name) => ON_ARCHIVE.includes(name));
  if (onArchive && !wthor) program.error(`error: ${onArchive} needs --wthor.`);
  const measures = [];
  for (const name of names) {
    console.log(`\n${name}`);
    measures.push(...(await withCluster((cluster) => require(`./${name}`).measure({ ...cluster, wthor }), dataDir)));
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
  .option('--data-dir <folder>', "keeps the benchmarks' Postgres there, so that the large log is filled only once")
  .action(run)
  .parseAsync();
