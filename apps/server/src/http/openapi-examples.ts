const CLUB = { extends: 'standard', title: 'Club rules' };
// Empty, or a try would give the reader's player a login that everybody knows.
const LOGIN = { username: '', password: '' };
const TRIAL = {
  definition: { extends: 'standard', rules: { rule: { summary: 'No corners.', bans: [{ when: 'isCorner' }] } } },
  moves: ['f5', 'd6'],
};

/**
 * What /docs fills in, by operation. Without one it would make up a value for every field of a body, even the optional
 * fields and those that exclude each other.
 */
export const BODY_EXAMPLES: Readonly<Record<string, object>> = {
  setLogin: LOGIN,
  signIn: LOGIN,
  resetLogin: { token: '', password: '' },
  createGame: { variant: 'standard', seat: 'black' },
  joinGame: {},
  playMove: { move: 'f5' },
  passTurn: {},
  resignGame: {},
  offerDraw: {},
  leaveGame: {},
  forkGame: { ply: 0 },
  seekGame: { variant: 'standard', clock: { initialSeconds: 300, incrementSeconds: 3 } },
  seatBot: { bot: 'mcts' },
  awardGame: { seat: 'black' },
  createTournament: { name: 'Club evening', variant: 'standard', system: 'swiss' },
  pairRound: {},
  setTournamentResult: { outcome: 'forfeit' },
  preview: { variant: 'standard', moves: ['f5', 'd6'] },
  getHint: { variant: 'standard', moves: ['f5', 'd6'] },
  mixEntries: { definition: CLUB, entries: ['examples/rules/wall.yaml/rule:wall'] },
  checkVariant: { definition: CLUB },
  checkExamples: { definition: CLUB },
  playTrial: TRIAL,
  playOn: { ...TRIAL, until: ['rule'] },
  showExpression: { ...TRIAL, rule: 'rule', path: 'bans.0.when', source: 'flips > 1' },
  makeExample: { ...TRIAL, rule: 'rule' },
  publishVariant: CLUB,
  startPlaytest: { variant: 'mini', games: 10 },
  startBacktest: { variant: 'anti', on: 'standard', sample: 100 },
};

/** A variant's name, by operation. Retiring has none, since a try would stop a real variant's games. */
export const NAME_EXAMPLES: Readonly<Record<string, string>> = {
  getVariant: 'standard',
  getVariantHistory: 'standard',
  getContracts: 'standard',
  publishVariant: 'club',
};
