/** The libraries whose tests need no database. They make Jest's project `rules`, and all others `postgres`. */
exports.PURE_FOLDERS = [
  'coordinates',
  'picture',
  'rules',
  'bots',
  'records',
  'board-game',
  'reversi',
  'santorini',
  'testing',
].map((name) => `libs/${name}/`);
