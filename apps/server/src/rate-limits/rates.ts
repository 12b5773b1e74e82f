export interface Rate {
  /** What is counted, as a refusal names it. */
  readonly what: string;
  /** How many may come at once. */
  readonly burst: number;
  readonly perMinute: number;
  /** How many each new move refunds, so that the limits never slow down real play. */
  readonly perMove?: number;
}

export const RATES = {
  requests: { what: 'requests', burst: 5000, perMinute: 30_000, perMove: 5 },
  'failed-authentication': { what: 'requests without a valid token', burst: 100, perMinute: 60 },
  players: { what: 'new players', burst: 200, perMinute: 20 },
  'sign-ins': { what: 'sign-ins', burst: 400, perMinute: 120 },
  passwords: { what: 'password guesses', burst: 60, perMinute: 20 },
  accounts: { what: 'changes of name or login', burst: 60, perMinute: 12 },
  games: { what: 'new games', burst: 200, perMinute: 30, perMove: 0.25 },
  seats: { what: 'changes of seat', burst: 400, perMinute: 60, perMove: 0.5 },
  bots: { what: 'bot seats', burst: 60, perMinute: 6, perMove: 0.25 },
  tournaments: { what: 'new tournaments', burst: 60, perMinute: 2 },
  entries: { what: 'entries and withdrawals', burst: 300, perMinute: 20 },
  'paired-games': { what: 'paired games', burst: 2000, perMinute: 60 },
  results: { what: "organisers' results", burst: 1000, perMinute: 60 },
  previews: { what: 'previews', burst: 600, perMinute: 1200 },
  pictures: { what: 'pictures and replays', burst: 1000, perMinute: 3000 },
  'option-checks': { what: 'checks of options', burst: 600, perMinute: 150 },
  hints: { what: 'hints', burst: 120, perMinute: 120, perMove: 1 },
  reviews: { what: 'reviews', burst: 30, perMinute: 10 },
  queries: { what: 'SQL queries', burst: 300, perMinute: 600 },
  exports: { what: 'exports', burst: 30, perMinute: 30 },
  'tournament-exports': { what: 'downloads of tournaments', burst: 30, perMinute: 30 },
  scrapes: { what: 'reads of the metrics', burst: 600, perMinute: 600 },
} satisfies Record<string, Rate>;

export type RateName = keyof typeof RATES;

export interface RateLimits {
  readonly rates: Readonly<Record<RateName, Rate>>;
  /** For a per-caller rate, all the callers at one address together get this many times that rate. */
  readonly callersPerAddress: number;
  /** An address may have as many sockets again. */
  readonly streamsPerAddress: number;
  /** Follows and watches together, over all its sockets. */
  readonly followsPerAddress: number;
  /** The JSON of its watches' present values, which the node keeps in memory. */
  readonly watchedKbPerAddress: number;
}

export const RATE_LIMITS: RateLimits = {
  rates: RATES,
  callersPerAddress: 5,
  streamsPerAddress: 500,
  followsPerAddress: 5000,
  watchedKbPerAddress: 32_000,
};

/** What an address keeps open, and the limit on each. */
export const HELD = {
  streams: { what: 'streams', limit: 'streamsPerAddress' },
  sockets: { what: 'sockets', limit: 'streamsPerAddress' },
  follows: { what: 'follows and watches', limit: 'followsPerAddress' },
  watched: { what: 'kB of watched lists', limit: 'watchedKbPerAddress' },
} as const;

export type HeldKind = keyof typeof HELD;

/** Public routes with a rate of their own, counted by address. A HEAD counts as its GET. */
export const BY_ADDRESS: ReadonlyMap<string, RateName> = new Map([
  ['POST /v1/players', 'players'],
  ['POST /v1/sessions', 'sign-ins'],
  ['POST /v1/resets', 'sign-ins'],
  ['POST /v1/resets/check', 'sign-ins'],
  ['POST /v1/preview', 'previews'],
  ['GET /v1/variants/:name/guide', 'previews'],
  ['GET /v1/games/:id/board.svg', 'pictures'],
  ['GET /embed/:id', 'pictures'],
  ['GET /embed/:id/plies', 'pictures'],
  ['POST /v1/option-checks', 'option-checks'],
  ['GET /v1/tournaments/:id/formats', 'previews'],
  ['GET /v1/tournaments/:id/export', 'tournament-exports'],
  ['GET /metrics', 'scrapes'],
]);

/** Counted once the caller is known, so that a made-up token uses up nobody's share. */
export const BY_CALLER: ReadonlyMap<string, RateName> = new Map([
  ['PUT /v1/players/me/login', 'accounts'],
  ['PATCH /v1/players/me', 'accounts'],
  ['POST /v1/games', 'games'],
  ['POST /v1/games/:id/fork', 'games'],
  ['POST /v1/games/:id/rematch', 'games'],
  ['POST /v1/seeks', 'games'],
  ['POST /v1/games/:id/join', 'seats'],
  ['POST /v1/games/:id/leave', 'seats'],
  ['POST /v1/games/:id/bots', 'bots'],
  ['POST /v1/tournaments', 'tournaments'],
  ['POST /v1/tournaments/:id/entries', 'entries'],
  ['DELETE /v1/tournaments/:id/entries/:playerId', 'entries'],
  ['POST /v1/tournaments/:id/rounds', 'paired-games'],
  ['PUT /v1/tournaments/:id/games/:gameId/result', 'results'],
  ['POST /v1/hints', 'hints'],
  ['GET /v1/games/:id/review', 'reviews'],
  ['POST /v1/analytics/sql', 'queries'],
  ['POST /v1/analytics/sql/download', 'queries'],
  ['GET /v1/exports/:table', 'exports'],
]);

export const MOVE_ROUTES: ReadonlySet<string> = new Set(['/v1/games/:id/play', '/v1/games/:id/pass']);
export const STREAM_ROUTE = '/v1/games/:id/stream';
export const NEVER_LIMITED: ReadonlySet<string> = new Set(['/health/live', '/health/ready']);
