import { describeView, type ViewDescription } from '@outflank/database';

const TIME = 'timestamp with time zone';
const GAME_ID = ['uuid', 'Joins `games.id`.'] as const;
const GAME_TYPE = ['text', 'Such as `reversi` or `santorini`.'] as const;

const games = describeView('games', 'One row for each game, ended or not. Statistics usually want `WHERE counted`.', {
  id: ['uuid', 'As in `/v1/games/:id`.'],
  game_type: GAME_TYPE,
  variant: ['text', 'The name of its variant. With `revision`, it joins `variants`.'],
  revision: ['integer', 'The revision of the variant, from 1.'],
  rules_hash: ['text', 'Equal for games under exactly the same rules, their overrides and clock included.'],
  overrides: ['jsonb', 'The rules given for this game alone, by module, as they were written. `{}` if none.'],
  origin: ['text', '`play` on this server, `import` from a file, or `fork` of another game.'],
  forked_from: ['uuid', 'For a fork, the game that it branched from.'],
  import_batch: ['text', 'For an import, the id of the run or job that brought it.'],
  status: ['text', '`waiting`, `playing` or `ended`.'],
  voided: ['boolean', 'Whether an admin took it out of the statistics. A game that had ended keeps its result.'],
  year: ['integer', "When it was played: an import's by its file, or null; another's by its start, in UTC."],
  played_on: ['date', 'The day, by the same rule. Null where a file gives only a year, as WTHOR does.'],
  tournament: ['text', 'For an import, the event that its file names.'],
  plies: ['integer', 'The number of its last play or pass, or 0. A turn may take several.'],
  outcome: [
    'text',
    '`win`, `draw`, or `void` for an end with no result. Null until it ends. For one seat, read `seats.result`.',
  ],
  end_reason: [
    'text',
    'By the rules, `no-moves`, `win-condition`, `loss-condition`, `draw-condition`, `end-condition` or `ply-limit`. ' +
      'Early, `resigned`, `timeout`, `agreed`, `claimed` or `awarded`. ' +
      'With no result, `abandoned`, `expired`, `aborted`, `called-off` or `rules-failed`. ' +
      'An import that stops early may also have `recorded`, for a result that its file does not explain.',
  ],
  winner: [
    'text',
    "The seat that won, or the first of a team's: `seats.won` has them all. Null unless `outcome` is `win`.",
  ],
  created_sequence: ['bigint', 'The sequence of its GameCreated.'],
  ended_sequence: ['bigint', 'The sequence of its GameEnded. Null until it ends.'],
  counted: [
    'boolean',
    'Whether results and the explorer count it: won or drawn, not voided, no fork, no bot, no `custom_rules` and no `opening`.',
  ],
  has_bot: ['boolean', "Whether one of this server's bots took a seat. Programs in imported games are players."],
  custom_rules: ['boolean', 'Whether `overrides` has anything but a clock, such as a board size or a dealt god.'],
  site: ['text', 'For an import, the site or archive that it is from.'],
  created_at: [TIME, 'When it entered the log. For an import, that is not when it was played.'],
  ended_at: [TIME, 'When its end entered the log. Null until then.'],
  stream: ['text', '`game/<id>`, which joins `events.stream`.'],
  turns: ['integer', 'The `turn` of its last play or pass, or 0.'],
  end_module: ['text', 'The key of the rule whose `endings` ended it, such as `rule:capture`. Null for any other end.'],
  end_part: ['text', "Which of that rule's endings it was, such as `endings.0`."],
  opening: ['text', '`xot` for an import whose first eight moves were given to the players. Null for any other game.'],
  rated: ['boolean', 'Whether it was created as a rated game. `rating_changes` has those that count.'],
  tournament_id: ['uuid', 'For a game of a tournament on this server, its id, as in `/v1/tournaments/:id`.'],
  round: ['integer', 'Its round in that tournament, from 1.'],
});

const seats = describeView(
  'seats',
  "One row for each seat that is taken in a game. A player may hold several, so a player's games are `count(DISTINCT game_id)`.",
  {
    game_id: GAME_ID,
    seat: ['text', 'Such as `black`, `white` or `blue`.'],
    player_id: ['uuid', 'Group by this, since names are not unique. Null for a bot, or if a file names nobody.'],
    player_name: ['text', 'Null if there is no player, or the player was erased.'],
    bot: ['text', 'The id of the bot in the seat, or null.'],
    rating: ['double precision', "For an import, the rating that its file gives, on that site's own scale."],
    score: [
      'double precision',
      "The final score by the variant's rules: `tournament` gives the winner the empty squares. " +
        'Null until the end, and where the result has no score.',
    ],
    won: ['boolean', 'False for a loss and for a draw. Null until the end, and if the outcome is `void`.'],
    out_reason: [
      'text',
      'Why it was put out, such as `resigned`, `timeout`, `loss-condition` or `partner-out`. Null if it was not.',
    ],
    place: ['integer', '1 is first. Partners share a place, as do sides that tie. Null where `won` is.'],
    result: [
      'text',
      '`win`, `draw` or `loss`. In a drawn game, a seat that does not share first place has lost. Null where `won` is.',
    ],
    team: ['text', 'The seat and its partners, such as `black+red`. Null in a game without teams.'],
    engine: ['boolean', 'Whether the player is marked as an outside engine. False for a built-in bot.'],
  },
);

const moves = describeView('moves', 'One row for each play or pass. A fork has only those made after it branched.', {
  game_id: GAME_ID,
  ply: [
    'integer',
    'Its number in the game, from 1. Passes count, and a seat may keep the turn, so tell the mover by `seat`.',
  ],
  seat: ['text', 'Who made it.'],
  move: ['text', 'In lower case, as it is played: `f5`, `wall c3`, `move c3 d4`, or `pass`.'],
  at: [TIME, 'When it entered the log. For an import, that is not when it was played.'],
  turn: [
    'integer',
    'The number of its turn, from 1. A turn may have several plies, and a seat may have two turns in a row.',
  ],
  action: [
    'text',
    'Its first word, such as `wall`, `build` or `pass`. With no verb, `place` for a cell or a column, and `move` for several cells.',
  ],
});

const variants = describeView('variants', 'One row for each revision of each variant.', {
  name: ['text', 'Joins `games.variant`.'],
  revision: ['integer', 'From 1. A revision never changes.'],
  rules: ['jsonb', "Each module's parameters, with those of its parents and with defaults filled in."],
  published_at: [TIME, 'When this revision was published.'],
  retired: ['boolean', 'Whether the variant now takes no new games. The same for all its revisions.'],
  game_type: GAME_TYPE,
  rules_hash: ['text', 'Equal for revisions with the same rules, and for their games that have no overrides.'],
  title: ['text', 'Its name for display, if it has one.'],
});

const events = describeView('events', 'The log itself. Narrow it by `sequence` or `stream`, which are indexed.', {
  sequence: ['bigint', 'Its place in the whole log: from 1, with no gaps, in commit order.'],
  stream: ['text', '`game/<id>`, `variant/<name>` or `tournament/<id>`.'],
  version: ['integer', 'Its place in its stream, from 1.'],
  type: ['text', 'Such as `DiscPlaced`.'],
  schema_version: ['integer', 'The version of the shape of `data`, as it was stored.'],
  at: [TIME, 'When it was stored. It never decreases along the log.'],
  data: ['jsonb', "The fields of its type. It never holds a player's name."],
  command: ['text', 'The type of the command that caused it, such as `Play`.'],
  actor: ['uuid', 'The id of the player or key that sent the command. Null for the server.'],
});

const status = describeView('status', 'One row, which says how current the other views are.', {
  as_of: ['bigint', 'The last sequence that `games`, `seats`, `moves` and `positions` reflect.'],
  head: ['bigint', 'The last sequence in the log, which `events` and `variants` reflect.'],
});

const positions = describeView(
  'positions',
  'One row for each position of each game, as the explorer sees it. Santorini has none.',
  {
    game_id: GAME_ID,
    ply: ['integer', "The play or pass that led to it. 0 is the start, a fork's too. A game may repeat a position."],
    position_key: [
      'bigint',
      'An indexed hash of the variant, the board and what the rules remember. Under rules with effects, endings or ' +
        'optional passes, it also covers the discs placed, the seats left and who is on turn. ' +
        'It is the same by any order of moves ' +
        "and, where the rules are symmetric, for a board that is turned or mirrored. The explorer's `positionKeys` are these.",
    ],
    next_seat: ['text', "Who played or passed from here. Null in a game's last position."],
    next_move: ['text', "That move, in the game's own orientation."],
    next_key: ['bigint', 'The `position_key` that it led to.'],
  },
);

/** Shown in Postgres, the API and the docs. After a change, add a migration that calls `commentOnViews`. */
export const GAME_VIEWS: readonly ViewDescription[] = [games, seats, moves, variants, events, status, positions];
