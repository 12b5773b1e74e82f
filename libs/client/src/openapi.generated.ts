// Made by "npm run generate" from the server's OpenAPI description. Do not edit.

export interface paths {
  '/v1/players': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Search players */
    get: operations['searchPlayers'];
    put?: never;
    /** Register a player */
    post: operations['registerPlayer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/players/me': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read the player who holds this token */
    get: operations['getMe'];
    put?: never;
    post?: never;
    /**
     * Erase yourself
     * @description Removes the name, the login, the sessions and the labels of their games, for good. The games keep the id.
     */
    delete: operations['eraseMe'];
    options?: never;
    head?: never;
    /** Rename yourself */
    patch: operations['renameMe'];
    trace?: never;
  };
  '/v1/players/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a player */
    get: operations['getPlayer'];
    put?: never;
    post?: never;
    /**
     * Erase a player
     * @description Removes the name, the login, the sessions and the labels of their games, for good. The games keep the id.
     */
    delete: operations['erasePlayer'];
    options?: never;
    head?: never;
    /** Rename a player */
    patch: operations['renamePlayer'];
    trace?: never;
  };
  '/v1/players/{id}/suspension': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /**
     * Suspend a player
     * @description Their tokens get 403 on every node within 5 s.
     */
    put: operations['suspendPlayer'];
    post?: never;
    /**
     * Lift a suspension
     * @description Their tokens work again.
     */
    delete: operations['liftSuspension'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/players/me/token': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replace your token
     * @description The old one stops on every node within 5 s. Your other sessions go on.
     */
    post: operations['replaceMyToken'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/players/{id}/token': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replace a player's token
     * @description All their old ones stop on every node within 5 s. Their login stays.
     */
    post: operations['replacePlayerToken'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/players/me/login': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /**
     * Set or change your username and password
     * @description A guest keeps their id, token and games. A change needs `currentPassword`, and ends the other sessions.
     */
    put: operations['setLogin'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/players/{id}/reset-link': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Issue a link with which a player sets a new password
     * @description It works once, for 24 hours, and replaces any earlier one. Nothing changes until it is used.
     */
    post: operations['createResetLink'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/resets/check': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Read whose a reset link is, without using it */
    post: operations['checkResetLink'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/resets': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Use a reset link
     * @description Sets the password, ends every session, and starts one.
     */
    post: operations['resetLogin'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/sessions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List your sessions */
    get: operations['listSessions'];
    put?: never;
    /**
     * Sign in
     * @description 401 is the same for a wrong username and a wrong password.
     */
    post: operations['signIn'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/sessions/current': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * End this token alone
     * @description It stops on every node within 5 s. A guest who ends their only token needs a reset link to return.
     */
    delete: operations['signOut'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/sessions/others': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * End all your other sessions
     * @description They stop on every node within 5 s.
     */
    delete: operations['endOtherSessions'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/sessions/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * End one of your sessions
     * @description It stops on every node within 5 s. A guest who ends their only token needs a reset link to return.
     */
    delete: operations['endSession'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/keys': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the keys that still work */
    get: operations['listKeys'];
    put?: never;
    /** Create a key for an admin or an analyst */
    post: operations['createKey'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/keys/me': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Tell an admin's token from an analyst's */
    get: operations['getMyKey'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/keys/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Revoke a key
     * @description It stops on every node within 5 s.
     */
    delete: operations['revokeKey'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List games, newest first
     * @description The list is a moment behind the log. It has unlisted games only for their own players' tokens and the staff's.
     */
    get: operations['listGames'];
    put?: never;
    /**
     * Create a game
     * @description An admin may create one, but takes no seat.
     */
    post: operations['createGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/fork': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Create a game that starts from a state of this one
     * @description It has the same rules, free seats and no label. Its plies and clocks start afresh.
     */
    post: operations['forkGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/bots': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Seat a bot
     * @description Only the game's creator may. The last seat starts the game.
     */
    post: operations['seatBot'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Take a game out of the statistics
     * @description One that has not ended ends as aborted. For one that is already void, only a new `reason` is stored.
     */
    post: operations['voidGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/award': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** End a running game as a win for one seat */
    post: operations['awardGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/join': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Take a seat
     * @description By default one reserved for you, or the first free one. The last Join starts the game.
     */
    post: operations['joinGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/play': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Make a move for the seat on turn */
    post: operations['playMove'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/pass': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Pass for the seat on turn */
    post: operations['passTurn'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/resign': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Resign a game that has started
     * @description Of several seats, the one on turn resigns unless `seat` is given.
     */
    post: operations['resignGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/claim': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Put out a player who has stayed away from their turn
     * @description Only in a game with no clock. Until the wait is over, the refusal gives `claimableAt`.
     */
    post: operations['claimGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/leave': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Free a seat before the start
     * @description The last to leave ends the game as abandoned.
     */
    post: operations['leaveGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/draw': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Offer a draw, or accept one
     * @description Once every seat still in the game has, it ends as `agreed`. A player may make 3 offers in a game, and accept any number.
     */
    post: operations['offerDraw'];
    /**
     * Decline or withdraw the offer of a draw
     * @description The other side's move declines it too.
     */
    delete: operations['declineDraw'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/rematch': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read a game's rematch
     * @description That of an unlisted game needs one of its players' tokens, or the staff's.
     */
    get: operations['getRematch'];
    put?: never;
    /**
     * Offer or accept an ended game's rematch
     * @description It seats you in the one rematch, and answers with that game. A repeat stores nothing.
     */
    post: operations['rematchGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/seeks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List where players wait to be paired
     * @description With a token, your own seek is left out.
     */
    get: operations['listPools'];
    put?: never;
    /**
     * Ask to be paired with whoever wants the same game
     * @description It replaces your last seek, and lapses after 75 s unless renewed. If you have just been paired, it gives that game.
     */
    post: operations['seekGame'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/seeks/me': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /** Renew your seek, and learn whether it has been paired */
    put: operations['renewSeek'];
    post?: never;
    /**
     * Cancel your seek
     * @description If it was paired first, the answer has the game.
     */
    delete: operations['cancelSeek'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a game's state, now or at an earlier ply or version */
    get: operations['getGame'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/board': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read a game's board and legal moves, in one form for every game type
     * @description Now, or at an earlier ply or version. A game has no board until it starts.
     */
    get: operations['getBoard'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/events': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a game's whole history */
    get: operations['getGameEvents'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/rules': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read the rules that a game is played under */
    get: operations['getGameRules'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/board.svg': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Draw a game as SVG
     * @description Now, or at an earlier ply or version. Any site may show it as an image.
     */
    get: operations['getPicture'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/stream': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Follow a game
     * @description Past events, then live ones. Closes after GameEnded.
     */
    get: operations['followGame'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/socket': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Open a WebSocket
     * @description It carries game commands, followed games and live lists. The manual's page on the socket has its messages.
     */
    get: operations['openSocket'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download a game as a file
     * @description The format `json` holds every game.
     */
    get: operations['exportGame'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/formats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the formats that can hold a game as it stands, and why the others cannot */
    get: operations['listGameFormats'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/formats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the formats of game files */
    get: operations['listFormats'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/imports': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the imports of uploads, running or ended */
    get: operations['listImports'];
    put?: never;
    /**
     * Import the games in some files, as a job
     * @description Send files as a form, or one file as the body under any other type. They may be gzip, zip or tar files. At most 100 MB in all, also after unpacking.
     */
    post: operations['startImport'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/imports/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read an import, with all its files and notes
     * @description It has the id of its job.
     */
    get: operations['getImport'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/tournaments': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List tournaments, newest first */
    get: operations['listTournaments'];
    put?: never;
    /**
     * Create a tournament
     * @description For an admin or a player with a login, who becomes its organiser.
     */
    post: operations['createTournament'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/tournaments/{id}/entries': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Enter a tournament
     * @description Also late, or after withdrawing. A repeat stores nothing.
     */
    post: operations['enterTournament'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/tournaments/{id}/entries/{playerId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /**
     * Withdraw from a tournament
     * @description `playerId` is `me`, or anyone for the organiser. A waiting game is forfeited, and a running one goes on.
     */
    delete: operations['withdrawFromTournament'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/tournaments/{id}/rounds': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Pair the next round
     * @description For the organiser, once every game has a result. Each new game waits with its seats reserved.
     */
    post: operations['pairRound'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/tournaments/{id}/games/{gameId}/result': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /**
     * Forfeit a tournament's game, or set its result
     * @description For the organiser, in any round. An unfinished game is called off, unless it is rated and has started. No rating changes.
     */
    put: operations['setTournamentResult'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/tournaments/{id}/end': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * End a tournament early
     * @description For the organiser. Waiting games are cancelled. Running ones go on, and count.
     */
    post: operations['endTournament'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/tournaments/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a tournament, with its rounds and standings */
    get: operations['getTournament'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/tournaments/{id}/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Download a tournament's games as one file
     * @description Those that were played to a result, in the order of the rounds.
     */
    get: operations['exportTournament'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/tournaments/{id}/formats': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the formats that can hold a tournament's games, and why the others cannot */
    get: operations['listTournamentFormats'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/ratings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read a variant's leaderboard, best first
     * @description It counts every game that has ended. Erased and suspended players are left out.
     */
    get: operations['getLeaderboard'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/ratings/variants': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the variants that have rated players, fullest first */
    get: operations['listRatedVariants'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/players/{id}/ratings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a player's rating in each variant, most played first */
    get: operations['getPlayerRatings'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/players/{id}/ratings/{variant}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read how a player's rating in a variant changed with each game, newest first */
    get: operations['getRatingHistory'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/ratings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read each seat's rating in a game, and what the game changed */
    get: operations['getGameRatings'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Play moves under any rules, storing nothing
     * @description A refused move gives its `ply`. `definition` and `rules` over 64 kB need an admin's token.
     */
    post: operations['preview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variants/{name}/guide': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a variant as its players are told it: rules in words, start, examples and revisions */
    get: operations['getVariantGuide'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/option-checks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Find which values of a variant's options a new game may have, storing nothing */
    post: operations['checkOptions'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/bots': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the bots that can take a seat or give a hint */
    get: operations['listBots'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/hints': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Ask a bot what it would play, after some moves or in a stored game
     * @description A running rated or tournament game, or a fork of one, gets 403. It waits in a bounded queue: 429 or 503, with Retry-After, means that this is full.
     */
    post: operations['getHint'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/games/{id}/review': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Review an ended game, ply by ply
     * @description It waits in a bounded queue: 429 or 503, with Retry-After, means that this is full.
     */
    get: operations['reviewGame'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variants': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the variants */
    get: operations['listVariants'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variants/{name}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one revision of a variant, as written and as resolved */
    get: operations['getVariant'];
    /** Check a definition, and publish it as the next revision */
    put: operations['publishVariant'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variants/{name}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read every revision of a variant, and who did what */
    get: operations['getVariantHistory'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variants/{name}/contracts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read what each operation requires and ensures under a variant */
    get: operations['getContracts'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variant-checks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Find what is wrong with a definition, storing nothing */
    post: operations['checkVariant'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variants/{name}/retire': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Stop new games of a variant
     * @description Its games play on, and replay.
     */
    post: operations['retireVariant'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variants/{name}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Allow new games of a retired variant again */
    post: operations['restoreVariant'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/variant-schema': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a JSON Schema of a definition, with this server's modules and variants */
    get: operations['getVariantSchema'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/game-types': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the game types that are loaded, and what each offers */
    get: operations['listGameTypes'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/modules': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the rule modules that variants are made of */
    get: operations['listModules'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/gallery': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the rules and cards that a draft can start from */
    get: operations['getGallery'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/gallery/mixes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Work out how to add some of the gallery's entries to a draft, storing nothing */
    post: operations['mixEntries'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/playtests': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Have a bot play a variant against itself, as a job
     * @description Its games stay out of the log.
     */
    post: operations['startPlaytest'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/example-checks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Play a definition's examples and no random game, storing nothing */
    post: operations['checkExamples'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/trials': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Play moves under any rules, and say what each rule did, storing nothing */
    post: operations['playTrial'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/trials/moves': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Find random moves that lead on from a trial, to its end or until a rule acts */
    post: operations['playOn'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/trials/values': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Work out an expression in a trial's last position */
    post: operations['showExpression'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/trials/examples': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Write a trial's moves and outcome as an example of a rule */
    post: operations['makeExample'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/backtests': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Replay a variant's counted games under other rules, as a job
     * @description It adds nothing to the log.
     */
    post: operations['startBacktest'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/jobs/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a job's progress or result */
    get: operations['getJob'];
    put?: never;
    post?: never;
    /**
     * Cancel a job
     * @description One that has already ended stays as it is.
     */
    delete: operations['cancelJob'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/events': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read the event log, in sequence */
    get: operations['readEvents'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/analytics/results': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Count wins and draws, with 95% intervals */
    get: operations['getResults'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/analytics/explorer': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** See how games went on from a position, by any move order and symmetry */
    get: operations['explore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/analytics/positions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Find the games that reached a position */
    get: operations['findPositions'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/analytics/status': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** See how far each projection has come */
    get: operations['getStatus'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/analytics/sql': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Run one read-only SQL statement
     * @description It has 10 s. Hanging up stops it.
     */
    post: operations['runSql'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/analytics/sql/download': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Download the whole answer to one read-only SQL statement
     * @description It may have 10,000,000 rows, and take 15 minutes. Hanging up stops it.
     */
    post: operations['downloadSql'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/analytics/schema': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** See the views that SQL can read, and example queries */
    get: operations['getAnalyticsSchema'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/v1/exports/{table}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Download a whole table, from one snapshot */
    get: operations['exportTable'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/health/live': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Whether the process answers */
    get: operations['checkLive'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/health/ready': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Whether the database answers too
     * @description Gives 503 while it does not.
     */
    get: operations['checkReady'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/metrics': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Metrics for Prometheus */
    get: operations['getMetrics'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    RegisterPlayerDto: {
      /**
       * @description Need not be unique.
       * @example Ada
       */
      name: string;
      /** @description Marks the player as a program, for good. */
      engine?: boolean;
    };
    PlayerWithTokenDto: {
      /** Format: uuid */
      id: string;
      name: string;
      /** @description True for a program, and otherwise absent. */
      engine?: boolean;
      /** @description Shown only this once. */
      token: string;
    };
    PlayerAccountDto: {
      /** Format: uuid */
      id: string;
      /** @description Null once the player is erased. */
      name: string | null;
      /** @description True for a program, and otherwise absent. */
      engine?: boolean;
      /** @description Null for a guest. Only its owner and the admins see it. */
      username: string | null;
      /** @enum {string} */
      kind: 'guest' | 'login' | 'imported';
      suspended: boolean;
      /** Format: date-time */
      createdAt: string;
    };
    PlayerPageDto: {
      players: components['schemas']['PlayerAccountDto'][];
      /** @description Pass it as `after`. Null on the last page. */
      next: string | null;
    };
    OwnPlayerDto: {
      /** Format: uuid */
      id: string;
      /** @description Null once the player is erased. */
      name: string | null;
      /** @description True for a program, and otherwise absent. */
      engine?: boolean;
      /** @description Null for a guest. Only its owner and the admins see it. */
      username: string | null;
    };
    PlayerDto: {
      /** Format: uuid */
      id: string;
      /** @description Null once the player is erased. */
      name: string | null;
      /** @description True for a program, and otherwise absent. */
      engine?: boolean;
    };
    RenamePlayerDto: {
      /**
       * @description Need not be unique.
       * @example Ada
       */
      name: string;
    };
    SetLoginDto: {
      /** @description Unique in any letter case. Only you and the admins see it. */
      username: string;
      /** @description Any characters. */
      password: string;
      /** @description Needed if you have a login already. */
      currentPassword?: string;
    };
    IssuedResetLinkDto: {
      /** @description Shown only this once. */
      token: string;
      /** @description `/reset#TOKEN`. Put the server's public address before it. */
      path: string;
      /** Format: date-time */
      expiresAt: string;
    };
    ResetTokenDto: {
      /** @description What follows the # in the link. */
      token: string;
    };
    CheckedResetLinkDto: {
      player: components['schemas']['OwnPlayerDto'];
      /** Format: date-time */
      expiresAt: string;
    };
    ResetLoginDto: {
      /** @description What follows the # in the link. */
      token: string;
      /** @description Any characters. */
      password: string;
      /** @description Needed for a guest. Others keep theirs unless it is given. */
      username?: string;
    };
    SignedInDto: {
      /** @description Shown only this once. */
      token: string;
      player: components['schemas']['OwnPlayerDto'];
    };
    SignInDto: {
      username: string;
      password: string;
    };
    SessionDto: {
      /** Format: uuid */
      id: string;
      /** Format: date-time */
      createdAt: string;
      /**
       * @description Null if not known.
       * @example Firefox on Android
       */
      device: string | null;
      /** @description Whether it is the token that asked. */
      current: boolean;
    };
    SessionListDto: {
      /** @description Newest first. */
      sessions: components['schemas']['SessionDto'][];
    };
    CreateKeyDto: {
      /** @enum {string} */
      role: 'admin' | 'analyst';
      /**
       * @description What the key is for.
       * @example notebook
       */
      name: string;
    };
    IssuedKeyDto: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      role: 'admin' | 'analyst';
      name: string;
      /** Format: date-time */
      createdAt: string;
      /** @description Shown only this once. */
      token: string;
    };
    KeyDto: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      role: 'admin' | 'analyst';
      name: string;
      /** Format: date-time */
      createdAt: string;
    };
    KeyListDto: {
      keys: components['schemas']['KeyDto'][];
    };
    OwnKeyDto: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      role: 'admin' | 'analyst';
    };
    CreateGameDto: {
      /** @description The seat that the creator takes at once. */
      seat?: string;
      /** @description False keeps it out of all lists but its own players' and the staff's. */
      listed?: boolean;
      /** @description In a timed game, each seat's clock waits for its first move, and the game is aborted if that takes longer than this. */
      firstMoveSeconds?: number;
      /**
       * @description Its latest revision is used. `standard` unless given.
       * @example standard
       */
      variant?: string;
      /** @description Parameters by module id, for this game alone. Only the variant's `options` may be set. */
      rules?: {
        [key: string]: unknown;
      };
      /** @description A label, which need not be unique. */
      name?: string;
      /** @description The player for whom each seat is kept. */
      reserved?: {
        [key: string]: string;
      };
      /** @description Each seat then needs a different player with a login, and `rules` may set only the clock. */
      rated?: boolean;
    };
    CommandStampDto: {
      /** @example Play */
      type: string;
      /**
       * Format: uuid
       * @description A player's or key's id; null for the server.
       */
      actor: string | null;
    };
    EventDto: {
      /** @description Its place in the whole log. */
      sequence: number;
      /** @description `game/<id>`, `variant/<name>` or `tournament/<id>`. */
      stream: string;
      /** @description Its place in its stream. */
      version: number;
      /** @example GameCreated */
      type: string;
      schemaVersion: number;
      /**
       * Format: date-time
       * @description When it was stored.
       */
      at: string;
      command: components['schemas']['CommandStampDto'];
      /** @description By type: see the schema `KnownEvent`. */
      data: {
        [key: string]: unknown;
      };
    };
    BotDto: {
      id: string;
      version: number;
    };
    SeatHolderDto: {
      /**
       * Format: uuid
       * @description Null for a bot, and in a preview.
       */
      id: string | null;
      /** @description Null for a bot, and once the player is erased. */
      name: string | null;
      bot: components['schemas']['BotDto'] | null;
      /** @description True for a player who is a program, and otherwise absent. */
      engine?: boolean;
    };
    VariantReferenceDto: {
      name: string | null;
      /** @description Null for a definition sent with a preview. */
      revision: number | null;
    };
    CauseDto: {
      /** @description The keys of the modules that decided it. None for the game's own rules. */
      modules: string[];
      /** @description One or more sentences for the players, as plain text. Their wording may change. */
      text: string;
    };
    DetailedResultDto: {
      /** @enum {string} */
      outcome: 'win' | 'draw' | 'void';
      /**
       * @description By the rules: `no-moves`, `win-condition`, `loss-condition`, `draw-condition`, `end-condition` or `ply-limit`. Otherwise what cut it short, such as `resigned` or `timeout`.
       * @example no-moves
       */
      reason: string;
      /** @description Seats. Only a win has any, and partners win together. */
      winners: string[];
      /** @description By seat. */
      score: {
        [key: string]: number;
      } | null;
      /** @description The key of the rule whose ending ended the game, if one did. */
      module?: string;
      /** @description Which of its endings that was, such as `endings.0`. */
      part?: string;
      /** @description Only among three seats or more. By seat: 1 is first. Partners share a place, as do sides that tie. Seats that are out come last, in the reverse of the order in which they went. In a `draw`, only first place has drawn. Empty for `void`. */
      places?: {
        [key: string]: number;
      };
      /** @description Why the rules gave this result, where `reason` and the board leave that open. */
      cause?: components['schemas']['CauseDto'];
    };
    TournamentRoundDto: {
      /**
       * Format: uuid
       * @description The tournament's id.
       */
      id: string;
      /** @description Counted from 1. */
      round: number;
    };
    ListedSourceDto: {
      site: string | null;
      tournament: string | null;
      /** @description A date such as 2025-01-30, or a bare year. */
      playedOn: string | null;
      /**
       * @description Present if its first eight moves were given, from the XOT list.
       * @enum {string}
       */
      opening?: 'xot';
    };
    BoardPieceDto: {
      /** @description Null for a piece that nobody owns. */
      seat: string | null;
      /** @description Such as `king`. Absent for a seat's plain piece. */
      kind?: string;
      /** @description One or two characters to draw on it. */
      symbol?: string;
    };
    BoardCellDto: {
      /** @description Such as `f5`. */
      name: string;
      /** @description From 0, at the top. */
      row: number;
      /** @description From 0, at the left. */
      column: number;
      piece?: components['schemas']['BoardPieceDto'];
      /** @description A height or a count. Absent where it is 0. */
      level?: number;
      /** @description The seat whose colour the cell itself has, as on an edge in Hex. */
      tint?: string;
    };
    BoardMoveDto: {
      /** @description As Play takes it. */
      move: string;
      /** @description Each way to make it: the cells to pick, in order. The first way is the one to mark. With none, it is a button. */
      picks: string[][];
    };
    BoardDto: {
      /**
       * @description Among hexagons, each row lies half a cell to the right of the one above.
       * @enum {string}
       */
      tiles: 'squares' | 'hexagons';
      rows: number;
      columns: number;
      /**
       * @description Where row 1 is.
       * @enum {string}
       */
      rowOne: 'top' | 'bottom';
      /** @description In reading order. A place that is not among them is a hole. */
      cells: components['schemas']['BoardCellDto'][];
      /** @description Null where the rules are not loaded. */
      moves: components['schemas']['BoardMoveDto'][] | null;
    };
    RuleValueDto: {
      /** @description The key of the module that shows it. */
      module: string;
      /** @description Such as `Walls left`. */
      label: string;
      /** @description Whose it is. Null if it is about the whole game. */
      seat: string | null;
      /** @description For a card. `true` shows the label alone. */
      value?: true | number | string;
      /** @description For the board, by square. `true` is a plain mark. */
      squares?: {
        [key: string]: true | number | string;
      };
    };
    ClockDto: {
      /** @description Each seat's time as of the last event. That of the seat on turn has been running since. */
      remainingMs: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description When the seat on turn runs out of time, by the database's clock. Null once the game is over.
       */
      deadline: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. For such a seat, `deadline` is when the game is aborted. */
      firstMoveMs?: {
        [key: string]: number;
      };
    };
    GameStateDto: {
      /**
       * Format: uuid
       * @description Null in a preview.
       */
      id: string | null;
      /** @description Its label. */
      name: string | null;
      gameType: string;
      /** @enum {string} */
      origin: 'play' | 'import' | 'fork';
      variant: components['schemas']['VariantReferenceDto'];
      /** @enum {string} */
      status: 'waiting' | 'playing' | 'ended';
      /** @description How many events it has. */
      version: number;
      /** @description How many plays and passes it has, automatic passes too. */
      ply: number;
      /** @description In turn order. A free seat is null. */
      seats: {
        [key: string]: components['schemas']['SeatHolderDto'] | null;
      };
      /** @description The player for whom each reserved seat is kept. */
      reserved: {
        [key: string]: string;
      };
      /** @description False if only its own players and the staff find it in lists. */
      listed: boolean;
      /** @description The seat on turn. Null unless playing. */
      turn: string | null;
      result: components['schemas']['DetailedResultDto'] | null;
      /** @description Whether an admin has taken it out of the statistics. */
      voided: boolean;
      /** @description Whether its result changes its players' ratings. Absent in guides and trials. */
      rated?: boolean;
      /** @description The tournament on this server that it is part of. Absent in guides and trials. */
      tournament?: components['schemas']['TournamentRoundDto'] | null;
      /** @description Only for an imported game: where and when it was played. */
      source?: components['schemas']['ListedSourceDto'];
      /** @description The rules given for this game alone. */
      overrides: {
        [key: string]: unknown;
      };
      /** @description Why each seat that is out of the game went, such as `resigned`, `timeout` or `partner-out`. */
      out: {
        [key: string]: string;
      };
      /** @description The seats that agree to a draw, from the one that offered it. Empty while no offer stands. */
      drawOffers: string[];
      /** @description The seats that win and lose together. Absent where each plays for itself. */
      teams?: string[][];
      /** @description How many turns have had a ply. A turn may have several. */
      turns: number;
      /** @description Whether the seat on turn has made a ply in this turn. False once a turn has ended. */
      midTurn: boolean;
      /** @description Null until the start. */
      position: components['schemas']['Position'] | null;
      /** @description The position and its moves, ready to draw. For a game that has started, if its type has no skin. */
      board?: components['schemas']['BoardDto'];
      /** @description Null where a module of its rules is not loaded. */
      legalMoves: string[] | null;
      canPass: boolean;
      /** @description The moves that the plain game would allow here, and a rule does not. Absent if there are none. */
      barredMoves?: string[];
      /** @description What the rules show the players. Absent if there is nothing. */
      ruleValues?: components['schemas']['RuleValueDto'][];
      /** @description Only where a module gives the score: each seat's as the board stands, without what is added at the end. */
      interimScore?: {
        [key: string]: number;
      };
      /** @description Null until the start, and in an untimed game. */
      clock: components['schemas']['ClockDto'] | null;
    };
    AnswerDto: {
      /** @description What the command stored. */
      events: components['schemas']['AnyEvent'][];
      /** @description The state after them. */
      state: components['schemas']['GameStateDto'];
    };
    ForkDto: {
      /** @description The seat that the creator takes at once. */
      seat?: string;
      /** @description False keeps it out of all lists but its own players' and the staff's. */
      listed?: boolean;
      /** @description In a timed game, each seat's clock waits for its first move, and the game is aborted if that takes longer than this. */
      firstMoveSeconds?: number;
      /** @description The new game starts from the state after this many plays and passes. */
      ply: number;
    };
    SeatBotDto: {
      /**
       * @description An id from GET /v1/bots.
       * @example mcts
       */
      bot: string;
      /** @description The first free seat that is not reserved, unless given. */
      seat?: string;
    };
    VoidDto: {
      /**
       * @description For an imported game: the next import of its file stores it again. Otherwise it never comes back.
       * @enum {string}
       */
      reason?: 'misread';
    };
    AwardDto: {
      /** @description The seat that wins. */
      seat: string;
    };
    SeatChoiceDto: {
      seat?: string;
    };
    PlayDto: {
      /** @description The command is refused if the position or the turn has changed since this version. */
      expectedVersion?: number;
      /** @description In the game type's notation, as in `legalMoves`. */
      move: string;
    };
    PassDto: {
      /** @description The command is refused if the position or the turn has changed since this version. */
      expectedVersion?: number;
    };
    OfferDrawDto: {
      /** @description Only accept: if no offer stands any more, refuse with `no-draw-offer` instead of making one. */
      accept?: boolean;
    };
    RematchRefusalDto: {
      /** @example variant-retired */
      code: string;
      detail: string;
    };
    RematchDto: {
      /** @description The rematch, whose `seats` show who has accepted. Null if none is on offer or has started. */
      state: components['schemas']['GameStateDto'] | null;
      /** @description With no rematch: the error that you would get if you offered one. */
      refusal: components['schemas']['RematchRefusalDto'] | null;
    };
    SeekRequestDto: {
      /**
       * @description `standard` unless given.
       * @example standard
       */
      variant?: string;
      /** @description The parameters of the module `clock`. The variant's own clock, or none, if null or left out. */
      clock?: {
        [key: string]: unknown;
      } | null;
      /** @description A rated game needs a login. */
      rated?: boolean;
    };
    SeekDto: {
      /**
       * @description `none` means that you have no seek.
       * @enum {string}
       */
      status: 'waiting' | 'paired' | 'none';
      /** @description Once paired: the game, in which you are seated. */
      state: components['schemas']['GameStateDto'] | null;
    };
    TimeControlDto: {
      initialSeconds: number;
      incrementSeconds: number;
    };
    PoolDto: {
      variant: string;
      /** @description Null for the variant's own clock, or none. */
      clock: components['schemas']['TimeControlDto'] | null;
      rated: boolean;
      /** @description How many players wait in it. */
      waiting: number;
    };
    PoolListDto: {
      /** @description The longest wait first. */
      pools: components['schemas']['PoolDto'][];
    };
    ResultDto: {
      /** @enum {string} */
      outcome: 'win' | 'draw' | 'void';
      /**
       * @description By the rules: `no-moves`, `win-condition`, `loss-condition`, `draw-condition`, `end-condition` or `ply-limit`. Otherwise what cut it short, such as `resigned` or `timeout`.
       * @example no-moves
       */
      reason: string;
      /** @description Seats. Only a win has any, and partners win together. */
      winners: string[];
      /** @description By seat. */
      score: {
        [key: string]: number;
      } | null;
      /** @description The key of the rule whose ending ended the game, if one did. */
      module?: string;
      /** @description Which of its endings that was, such as `endings.0`. */
      part?: string;
      /** @description Only among three seats or more. By seat: 1 is first. Partners share a place, as do sides that tie. Seats that are out come last, in the reverse of the order in which they went. In a `draw`, only first place has drawn. Empty for `void`. */
      places?: {
        [key: string]: number;
      };
    };
    GameSummaryDto: {
      /**
       * Format: uuid
       * @description Null in a preview.
       */
      id: string | null;
      /** @description Its label. */
      name: string | null;
      gameType: string;
      /** @enum {string} */
      origin: 'play' | 'import' | 'fork';
      variant: components['schemas']['VariantReferenceDto'];
      /** @enum {string} */
      status: 'waiting' | 'playing' | 'ended';
      /** @description How many events it has. */
      version: number;
      /** @description How many plays and passes it has, automatic passes too. */
      ply: number;
      /** @description In turn order. A free seat is null. */
      seats: {
        [key: string]: components['schemas']['SeatHolderDto'] | null;
      };
      /** @description The player for whom each reserved seat is kept. */
      reserved: {
        [key: string]: string;
      };
      /** @description False if only its own players and the staff find it in lists. */
      listed: boolean;
      /** @description The seat on turn. Null unless playing. */
      turn: string | null;
      result: components['schemas']['ResultDto'] | null;
      /** @description Whether an admin has taken it out of the statistics. */
      voided: boolean;
      /** @description Whether its result changes its players' ratings. */
      rated: boolean;
      /** @description The tournament on this server that it is part of. */
      tournament: components['schemas']['TournamentRoundDto'] | null;
      /** @description The modules that were set for this game alone. */
      overridden: string[];
      /** @description The clock that was set for this game alone. */
      timeControl: components['schemas']['TimeControlDto'] | null;
      /** @description Where and when an imported game was played. */
      source: components['schemas']['ListedSourceDto'] | null;
      /** Format: date-time */
      createdAt: string;
      /**
       * Format: date-time
       * @description The time of its last event.
       */
      updatedAt: string;
    };
    GamePageDto: {
      /** @description Newest first. */
      games: components['schemas']['GameSummaryDto'][];
      /** @description Pass it as `after`. Null on the last page. */
      next: string | null;
      /** @description The last sequence of the log that the list reflects. */
      asOf: number;
    };
    GameEventDto: {
      /** @description Its place in the whole log. */
      sequence: number;
      /** @description `game/<id>`, `variant/<name>` or `tournament/<id>`. */
      stream: string;
      /** @description Its place in its stream. */
      version: number;
      /** @example GameCreated */
      type: string;
      schemaVersion: number;
      /**
       * Format: date-time
       * @description When it was stored.
       */
      at: string;
      command: components['schemas']['CommandStampDto'];
      /** @description By type: see the schema `KnownEvent`. */
      data: {
        [key: string]: unknown;
      };
      /** @description With `include=state`, on a command's last event. */
      state?: components['schemas']['GameStateDto'];
    };
    GameHistoryDto: {
      events: components['schemas']['AnyEventWithState'][];
    };
    GameRulesDto: {
      gameType: string;
      /** @description Of the game type and of each module, by id. */
      versions: {
        [key: string]: number;
      };
      /** @description Parameters by module, defaults filled in. */
      rules: {
        [key: string]: unknown;
      };
      variant: components['schemas']['VariantReferenceDto'];
      /** @description The rules given for this game alone. */
      overrides: {
        [key: string]: unknown;
      };
      /** @description SHA-256 of `gameType`, `versions` and `rules` as canonical JSON. */
      rulesHash: string;
    };
    GameFormatDto: {
      /** @example pgn */
      id: string;
      /** @example PGN */
      title: string;
      /** @description What the file is for, in a sentence. */
      purpose: string;
      /** @description What it cannot hold, such as `a board with holes`. Null if the game can be exported in it. */
      cannotHold: string | null;
      /** @description What the game has and its file would not, such as `the clocks`. */
      leavesOut: string[];
    };
    GameFormatListDto: {
      formats: components['schemas']['GameFormatDto'][];
    };
    FormatDto: {
      /** @example pgn */
      id: string;
      /** @description Whether an import takes it. */
      reads: boolean;
      /** @description Whether a game can be exported in it. */
      writes: boolean;
      /** @description With no dot. Null unless it is written. */
      extension: string | null;
      /** @description Null unless it is written. */
      mediaType: string | null;
    };
    FormatListDto: {
      formats: components['schemas']['FormatDto'][];
    };
    StartedJobDto: {
      /**
       * Format: uuid
       * @description Follow it at `/v1/jobs/{id}`.
       */
      id: string;
    };
    ProgressDto: {
      /** @description For a playtest or a backtest, games. For an import, bytes. */
      done: number;
      /** @description For a backtest, 0 until it has found its games. */
      total: number;
    };
    JobErrorDto: {
      /** @example contract-violated */
      code: string;
      detail: string;
    };
    UploadedFileDto: {
      name: string;
      /** @description In bytes. */
      size: number;
    };
    ImportStarterDto: {
      /** Format: uuid */
      id: string;
      /** @description The key's name. Null for the server's own admin token. */
      name: string | null;
    };
    NamesAddedDto: {
      /** @description Seats that were given their player, apart from erased players. */
      players: number;
      /** @description Games that were given their tournament. */
      tournaments: number;
    };
    ImportNoteDto: {
      file: string;
      /** @description From 1. Null for a note on the whole file. */
      game: number | null;
      line: number | null;
      ply: number | null;
      message: string;
    };
    EncodingNoteDto: {
      file: string;
      /** @description From 1. Null for a note on the whole file. */
      game: number | null;
      line: number | null;
      ply: number | null;
      message: string;
      /** @description The one that the file was read in. */
      encoding: string;
    };
    UnlistedNotesDto: {
      rejected: number;
      warnings: number;
      skipped: number;
      encodings: number;
    };
    ImportSummaryDto: {
      /**
       * Format: uuid
       * @description The job's id, which its games have as `source.batch`.
       */
      batch: string;
      dryRun: boolean;
      /** @description Games. In a dry run, those that would have been imported. */
      imported: number;
      /** @description Games that were skipped, because the log has them. */
      duplicates: number;
      /** @description The names that the duplicates had, and their stored games lacked. */
      namesAdded: components['schemas']['NamesAddedDto'];
      /** @description The events of the imported games. */
      events: number;
      rejected: components['schemas']['ImportNoteDto'][];
      warnings: components['schemas']['ImportNoteDto'][];
      /** @description Files in a folder or an archive that hold no games. */
      skipped: components['schemas']['ImportNoteDto'][];
      /** @description The files that were not in Unicode. */
      encodings: components['schemas']['EncodingNoteDto'][];
      /** @description Each list has at most 1,000 notes. These count the rest. */
      unlisted: components['schemas']['UnlistedNotesDto'];
    };
    ImportDto: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      status: 'running' | 'done' | 'failed' | 'cancelled';
      /** @description Whether it is `running`, but waits for a node to be free. */
      waiting: boolean;
      progress: components['schemas']['ProgressDto'];
      /** @description Null unless it has `failed`. */
      error: components['schemas']['JobErrorDto'] | null;
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      endedAt: string | null;
      /** @description In a list, the first 10. */
      files: components['schemas']['UploadedFileDto'][];
      fileCount: number;
      dryRun: boolean;
      /** @description Null, and there are no `files`, if it ended under release 0.1.0. */
      startedBy: components['schemas']['ImportStarterDto'] | null;
      /** @description Null until it is `done`, or has stopped after being `cancelled`. In a list, it has 10 notes of each kind, and `unlisted` counts the rest. */
      summary: components['schemas']['ImportSummaryDto'] | null;
    };
    ImportPageDto: {
      /** @description Newest first. */
      imports: components['schemas']['ImportDto'][];
      /** @description Pass it as `after`. Null on the last page. */
      next: string | null;
      /** @description How long an import is kept after it has ended. Its games stay. */
      keptDays: number;
    };
    CreateTournamentDto: {
      /**
       * @description A label, which need not be unique.
       * @example Club evening
       */
      name: string;
      /**
       * @description One with two seats. Every round uses its present revision.
       * @example standard
       */
      variant: string;
      /** @description Parameters by module id, for every game. Only the variant's `options` may be set. */
      rules?: {
        [key: string]: unknown;
      };
      /** @enum {string} */
      system: 'swiss' | 'round-robin';
      /** @description Unless given, it follows from the number of players. A round robin ends sooner if all have met. */
      rounds?: number;
      /** @description Its games are rated, and only players with a login may enter. */
      rated?: boolean;
      /**
       * @description `brightwell` under the variant `tournament` and those that extend it, and otherwise `buchholz`.
       * @enum {string}
       */
      tieBreak?: 'buchholz' | 'brightwell' | 'sonneborn-berger';
      /** @description A game that has not started this long after its pairing is forfeited. */
      noShowSeconds?: number;
      /** @description With a clock: it waits this long for each seat's first move, and a player who misses that forfeits. */
      firstMoveSeconds?: number;
    };
    TournamentPlayerDto: {
      /** Format: uuid */
      id: string;
      /** @description Null once erased, and for an admin. */
      name: string | null;
      /**
       * @description Present for a program.
       * @enum {boolean}
       */
      engine?: true;
    };
    PinnedVariantDto: {
      /** @example standard */
      name: string;
      revision: number;
    };
    OwnGameDto: {
      /** Format: uuid */
      id: string;
      round: number;
      /** @enum {string} */
      status: 'waiting' | 'playing';
      /** @description Whether the player has taken their seat. */
      seated: boolean;
    };
    TournamentResultDto: {
      /** @description By seat: 1, 0.5 or 0. */
      points: {
        [key: string]: number;
      };
      /** @description By seat, if the game has one. */
      score: {
        [key: string]: number;
      } | null;
      /**
       * @description `void` is a game that an admin or failing rules stopped. `cancelled` had not started when the tournament was ended, and counts nothing.
       * @enum {string}
       */
      by: 'play' | 'forfeit' | 'organiser' | 'void' | 'cancelled';
    };
    TournamentGameDto: {
      /** Format: uuid */
      gameId: string;
      /** @description The player for whom each seat is reserved. */
      seats: {
        [key: string]: string;
      };
      /** @enum {string} */
      status: 'waiting' | 'playing' | 'ended';
      /** @description The seats that have been taken. */
      seated: string[];
      result: components['schemas']['TournamentResultDto'] | null;
    };
    PairedRoundDto: {
      /** @description From 1. */
      number: number;
      /** Format: date-time */
      pairedAt: string;
      /**
       * Format: date-time
       * @description When its waiting games are forfeited. Null if none waits, or with no `noShowSeconds`.
       */
      noShowAt: string | null;
      games: components['schemas']['TournamentGameDto'][];
      /**
       * Format: uuid
       * @description The player who has no game.
       */
      bye: string | null;
    };
    WalkoverDto: {
      /** Format: uuid */
      winner: string;
      /**
       * Format: uuid
       * @description The player who withdrew.
       */
      loser: string;
    };
    StandingDto: {
      player: components['schemas']['TournamentPlayerDto'];
      /** @description From 1. Players who are level share one. */
      place: number;
      points: number;
      /** @description By the tournament's `tieBreak`. */
      tieBreak: number;
      wins: number;
      draws: number;
      losses: number;
      byes: number;
      withdrawn: boolean;
    };
    TournamentDto: {
      /** Format: uuid */
      id: string;
      /** @description Null once its organiser is erased. */
      name: string | null;
      organiser: components['schemas']['TournamentPlayerDto'];
      variant: components['schemas']['PinnedVariantDto'];
      /** @example reversi */
      gameType: string;
      /** @enum {string} */
      system: 'swiss' | 'round-robin';
      rated: boolean;
      /**
       * @description `waiting` until the first round is paired.
       * @enum {string}
       */
      status: 'waiting' | 'playing' | 'ended';
      /** @description How many have entered and not withdrawn. */
      players: number;
      /** @description How many rounds have been paired. */
      round: number;
      /** Format: date-time */
      createdAt: string;
      /** @description Only in a list with `player`: that player's unfinished game, if they have one. */
      game?: components['schemas']['OwnGameDto'] | null;
      /** @description What every game sets beyond the variant. */
      rules: {
        [key: string]: unknown;
      };
      /** @description Each game's two seats, in turn order. */
      seats: string[];
      /** @enum {string} */
      tieBreak: 'buchholz' | 'brightwell' | 'sonneborn-berger';
      noShowSeconds: number | null;
      firstMoveSeconds: number | null;
      /** @description The rounds that it has in all, with the players that it has now. */
      plannedRounds: number;
      rounds: components['schemas']['PairedRoundDto'][];
      /** @description In a round robin: the games that a withdrawn player will not play. The standings count them. */
      walkovers: components['schemas']['WalkoverDto'][];
      /** @description Best first. One who withdrew before being paired is left out. */
      standings: components['schemas']['StandingDto'][];
    };
    PairRoundDto: {
      /** @description Changes the number of rounds that the tournament has in all. */
      rounds?: number;
    };
    SetResultDto: {
      /**
       * @description `forfeit` is for a game that has not started: whoever has taken their seat wins.
       * @enum {string}
       */
      outcome: 'forfeit' | 'win' | 'draw' | 'both-lose';
      /** @description With `win`: the seat that wins. */
      winner?: string;
      /** @description With `win` or `draw`: each seat's score, which Brightwell's tie-break counts. */
      score?: {
        [key: string]: number;
      };
    };
    TournamentSummaryDto: {
      /** Format: uuid */
      id: string;
      /** @description Null once its organiser is erased. */
      name: string | null;
      organiser: components['schemas']['TournamentPlayerDto'];
      variant: components['schemas']['PinnedVariantDto'];
      /** @example reversi */
      gameType: string;
      /** @enum {string} */
      system: 'swiss' | 'round-robin';
      rated: boolean;
      /**
       * @description `waiting` until the first round is paired.
       * @enum {string}
       */
      status: 'waiting' | 'playing' | 'ended';
      /** @description How many have entered and not withdrawn. */
      players: number;
      /** @description How many rounds have been paired. */
      round: number;
      /** Format: date-time */
      createdAt: string;
      /** @description Only in a list with `player`: that player's unfinished game, if they have one. */
      game?: components['schemas']['OwnGameDto'] | null;
    };
    TournamentPageDto: {
      tournaments: components['schemas']['TournamentSummaryDto'][];
      /** @description Give it as `after` for the next page. Null on the last. */
      next: string | null;
    };
    RatedPlayerDto: {
      /** Format: uuid */
      id: string;
      name: string;
      /**
       * @description Present for a program.
       * @enum {boolean}
       */
      engine?: true;
    };
    LeaderboardRowDto: {
      /** @description Glicko-2, from 1500. It is not rounded. */
      rating: number;
      /** @description How uncertain the rating is: 350 for a newcomer. */
      deviation: number;
      /** @description Whether the deviation is above 110. */
      provisional: boolean;
      /** @description The rated games that count: won or drawn, and not voided. */
      games: number;
      wins: number;
      draws: number;
      losses: number;
      /** @description From 1. Equal ratings share one. */
      rank: number;
      player: components['schemas']['RatedPlayerDto'];
    };
    LeaderboardDto: {
      /** @description Pass it as `after`. Null on the last page. */
      next: string | null;
      variant: string;
      ratings: components['schemas']['LeaderboardRowDto'][];
    };
    RatedVariantDto: {
      variant: string;
      /** @description How many are on its leaderboard. */
      players: number;
    };
    RatedVariantsDto: {
      variants: components['schemas']['RatedVariantDto'][];
    };
    PlayerRatingDto: {
      /** @description Glicko-2, from 1500. It is not rounded. */
      rating: number;
      /** @description How uncertain the rating is: 350 for a newcomer. */
      deviation: number;
      /** @description Whether the deviation is above 110. */
      provisional: boolean;
      /** @description The rated games that count: won or drawn, and not voided. */
      games: number;
      wins: number;
      draws: number;
      losses: number;
      variant: string;
      /** @description Null if the player is erased or suspended. */
      rank: number | null;
    };
    PlayerRatingsDto: {
      ratings: components['schemas']['PlayerRatingDto'][];
    };
    RatingChangeDto: {
      /** @description Which of the player's rated games of the variant it was, from 1. */
      number: number;
      /**
       * Format: uuid
       * @description Null for an unlisted game, except with its own players' tokens and the staff's.
       */
      gameId: string | null;
      /** Format: date-time */
      endedAt: string;
      /** @enum {string} */
      result: 'win' | 'draw' | 'loss';
      /** @description After the game. */
      rating: number;
      /** @description After the game. */
      deviation: number;
      /** @description What the game added to the rating. */
      change: number;
    };
    RatingHistoryDto: {
      /** @description Pass it as `after`. Null on the last page. */
      next: string | null;
      history: components['schemas']['RatingChangeDto'][];
    };
    SeatRatingDto: {
      /** @description Glicko-2, from 1500. It is not rounded. */
      rating: number;
      /** @description How uncertain the rating is: 350 for a newcomer. */
      deviation: number;
      /** @description Whether the deviation is above 110. */
      provisional: boolean;
      /** Format: uuid */
      playerId: string;
      /** @description What the game added to `rating`. Null unless the game counts, and `rating` is then the present one. */
      change: number | null;
    };
    GameRatingsDto: {
      /** @description By seat, for those that are taken. Empty for a game that is not rated. */
      seats: {
        [key: string]: components['schemas']['SeatRatingDto'];
      };
    };
    ScenarioDto: {
      /** @description `standard` unless this or `definition` is given. */
      variant?: string;
      /** @description A variant that is not published. */
      definition?: {
        [key: string]: unknown;
      };
      /** @description Parameters by module id. Any module may be set, whatever the variant's `options` are. */
      rules?: {
        [key: string]: unknown;
      };
      /** @description Each a move, or `pass`. */
      moves?: string[];
      /** @description Fixes what is left to chance. Random unless given. */
      seed?: number;
    };
    PreviewEventDto: {
      /** @description Its place in its stream. */
      version: number;
      /** @example GameCreated */
      type: string;
      schemaVersion: number;
      command: components['schemas']['CommandStampDto'];
      /** @description By type: see the schema `KnownEvent`. */
      data: {
        [key: string]: unknown;
      };
      /** @description Always null. */
      sequence: number | null;
      /** @description Always null. */
      stream: string | null;
      /** @description Always null. */
      at: string | null;
    };
    PreviewDto: {
      events: components['schemas']['AnyEventInPreview'][];
      state: components['schemas']['GameStateDto'];
      /** @description Send it again for the same draws. */
      seed: number;
    };
    RuleTextDto: {
      /** @description The module's key. */
      key: string;
      title: string;
      text: string;
      /** @description Whether it is one of the options of `game`. */
      forThisGame: boolean;
    };
    ShownStartDto: {
      state: components['schemas']['GameStateDto'];
      /** @description Whether chance makes it differ from game to game. */
      isDrawn: boolean;
    };
    ShownEventDto: {
      type: string;
      data: {
        [key: string]: unknown;
      };
    };
    ShownStepDto: {
      /** @description Empty at the start. */
      events: components['schemas']['ShownEventDto'][];
      state: components['schemas']['GameStateDto'];
    };
    ShownRefusalDto: {
      /** @description Null if the game is over. */
      seat: string | null;
      move: string;
      code: string;
      detail: string;
      /** @description The key of the module that refuses it. */
      module: string | null;
    };
    ShownExampleDto: {
      /** @description The key of its rule. */
      rule: string;
      name: string | null;
      /** @description Its start, and then each move that is accepted. */
      steps: components['schemas']['ShownStepDto'][];
      /** @description The move after those, if it shows a refusal. */
      refused: components['schemas']['ShownRefusalDto'] | null;
    };
    RevisionNoteDto: {
      revision: number;
      /** Format: date-time */
      publishedAt: string;
      /** @description What it changed, in words. Empty for the first. */
      changes: string[];
    };
    VariantGuideDto: {
      name: string;
      revision: number;
      title: string | null;
      description: string | null;
      gameType: string;
      /** @description Whether the variant now refuses new games. */
      retired: boolean;
      /** @description Whether the latest revision takes new games. */
      playable: boolean;
      /** @description What differs from the plain game, with each card of a draft. */
      rules: components['schemas']['RuleTextDto'][];
      /** @description What a new game may choose, in words. */
      options: string[];
      /** @description Null where a module is not loaded, or fails. */
      start: components['schemas']['ShownStartDto'] | null;
      /** @description Those of its rules' examples that hold under it. */
      examples: components['schemas']['ShownExampleDto'][];
      /** @description False if some were not played, or did not fit in the answer. */
      hasAllExamples: boolean;
      /** @description Oldest first. */
      revisions: components['schemas']['RevisionNoteDto'][];
    };
    CheckOptionsDto: {
      /** @example mini */
      variant: string;
      /**
       * @description Each is the whole `rules` of a new game.
       * @example [
       *       {
       *         "starting-player": {
       *           "seat": "white"
       *         }
       *       }
       *     ]
       */
      candidates: {
        [key: string]: unknown;
      }[];
    };
    SpanDto: {
      start: number;
      end: number;
    };
    FindingDto: {
      /** @example unknown-field */
      code: string;
      /** @description Keys and indexes joined by dots; empty for the request as a whole. */
      path: string;
      message: string;
      /** @description Where play found it: a preview of these moves shows it. */
      moves?: string[];
      /** @description For that preview. */
      seed?: number;
      /** @description Within an expression: the characters at fault, from 0. */
      span?: components['schemas']['SpanDto'];
    };
    OptionResultDto: {
      /** @description Whether a new game may have these rules. */
      ok: boolean;
      problems: components['schemas']['FindingDto'][];
    };
    OptionResultsDto: {
      /** @description In the order of the candidates. */
      results: components['schemas']['OptionResultDto'][];
    };
    BotDescriptionDto: {
      id: string;
      version: number;
      summary: string;
      /** @description The game types that it plays. */
      gameTypes: string[];
    };
    BotListDto: {
      /** @description Of one game type's bots, the last is the strongest. */
      bots: components['schemas']['BotDescriptionDto'][];
    };
    QuestionDto: {
      /** @description `standard` unless this or `definition` is given. */
      variant?: string;
      /** @description A variant that is not published. */
      definition?: {
        [key: string]: unknown;
      };
      /** @description Parameters by module id. Any module may be set, whatever the variant's `options` are. */
      rules?: {
        [key: string]: unknown;
      };
      /** @description Each a move, or `pass`. */
      moves?: string[];
      /** @description Fixes what is left to chance. Random unless given. */
      seed?: number;
      /** @description An id from GET /v1/bots. The game type's strongest unless given. */
      bot?: string;
      /** @description A stored game, in place of `variant`, `definition`, `rules` and `moves`. */
      gameId?: string;
      /** @description With `gameId`: the state after this ply, and not the present one. */
      ply?: number;
    };
    HintDto: {
      /** @description A legal move, or `pass`. */
      move: string;
      /** @description For the seat on turn, and higher is better. Null where the bot has no opinion. */
      evaluation: number | null;
      /**
       * @description `discs` is a final margin, `points` the bot's own formula, and `win-chance` runs from 0 to 1.
       * @enum {string|null}
       */
      unit: 'discs' | 'points' | 'win-chance' | null;
      /** @description Whether the evaluation is proven by searching to the end of the game. */
      exact: boolean;
      /** @description The bot that chose. Under some rules, one stands in for another. */
      bot: components['schemas']['BotDto'];
      /** @description Send it again for the same draws. */
      seed: number;
    };
    ReviewedPlyDto: {
      ply: number;
      seat: string;
      /** @description What was played: a move, or `pass`. */
      move: string;
      /** @description The final margin that the seat could expect with the best move. Higher is better. */
      evaluation: number;
      bestMove: string;
      /** @description How much of that margin the move gave away. */
      discsLost: number;
      /** @description Whether both figures are proven by searching to the end of the game. */
      exact: boolean;
    };
    ReviewDto: {
      /** @description Every ply, passes included. */
      plies: components['schemas']['ReviewedPlyDto'][];
      /** @description The sum for each seat. */
      discsLost: {
        [key: string]: number;
      };
      /** @description False if it ran out of time, and some plies got less than their share of work. */
      complete: boolean;
    };
    PinnedModuleDto: {
      id: string;
      version: number;
    };
    VariantSummaryDto: {
      name: string;
      revision: number;
      title: string | null;
      description: string | null;
      gameType: string;
      /** @description The `rulesHash` of its games that override nothing. */
      hash: string;
      /** @description The modules that a player may set for one game. */
      options: string[];
      builtIn: boolean;
      /** @description Whether the variant now refuses new games. */
      retired: boolean;
      /** @description False if it is retired, or a module is `missing`. */
      playable: boolean;
      /** @description The modules that its rules need, and the server has not loaded. */
      missing: components['schemas']['PinnedModuleDto'][];
      /** @description The options that cannot be set, since they are not loaded. */
      missingOptions: components['schemas']['PinnedModuleDto'][];
      /** Format: date-time */
      publishedAt: string;
      /**
       * Format: date-time
       * @description The same, unless only comments or layout changed. Then it is that of the revision before.
       */
      changedAt: string;
      /**
       * Format: uuid
       * @description A key's id; null for the server.
       */
      publishedBy: string | null;
    };
    VariantListDto: {
      /** @description The latest revision of each, by name. */
      variants: components['schemas']['VariantSummaryDto'][];
    };
    ResolvedRulesDto: {
      gameType: string;
      /** @description Of the game type and of each module, by id. */
      versions: {
        [key: string]: number;
      };
      /** @description Parameters by module, defaults filled in. */
      rules: {
        [key: string]: unknown;
      };
    };
    VariantDto: {
      name: string;
      revision: number;
      title: string | null;
      description: string | null;
      gameType: string;
      /** @description The `rulesHash` of its games that override nothing. */
      hash: string;
      /** @description The modules that a player may set for one game. */
      options: string[];
      builtIn: boolean;
      /** @description Whether the variant now refuses new games. */
      retired: boolean;
      /** @description False if it is retired, or a module is `missing`. */
      playable: boolean;
      /** @description The modules that its rules need, and the server has not loaded. */
      missing: components['schemas']['PinnedModuleDto'][];
      /** @description The options that cannot be set, since they are not loaded. */
      missingOptions: components['schemas']['PinnedModuleDto'][];
      /** Format: date-time */
      publishedAt: string;
      /**
       * Format: date-time
       * @description The same, unless only comments or layout changed. Then it is that of the revision before.
       */
      changedAt: string;
      /**
       * Format: uuid
       * @description A key's id; null for the server.
       */
      publishedBy: string | null;
      /** @description As it was written. */
      definition: {
        [key: string]: unknown;
      };
      /** @description Whether it was published from a text. */
      hasSource: boolean;
      /** @description That text, with its comments. Only admins and analysts get it. */
      source?: string;
      resolved: components['schemas']['ResolvedRulesDto'];
      /** @description The version of each option that a game gets. */
      optionVersions: {
        [key: string]: number;
      };
    };
    ChangeDto: {
      /** @enum {string} */
      action: 'published' | 'retired' | 'restored';
      /** @description The latest at the time. */
      revision: number;
      /**
       * Format: uuid
       * @description A key's id; null for the server.
       */
      actor: string | null;
      /** @description That key's name. Only admins and analysts get it. */
      actorName?: string;
      /** Format: date-time */
      at: string;
    };
    RevisionListDto: {
      /** @description Oldest first. */
      revisions: components['schemas']['VariantDto'][];
      /** @description Who did what, oldest first. */
      changes: components['schemas']['ChangeDto'][];
    };
    ClauseDto: {
      /** @description A precondition's id is the code with which it refuses. */
      id: string;
      description: string;
      /** @description The module that brought it, if one did. */
      module: string | null;
    };
    OperationDto: {
      /** @example Play */
      name: string;
      summary: string;
      /** @description In the order in which they are checked. */
      preconditions: components['schemas']['ClauseDto'][];
      postconditions: components['schemas']['ClauseDto'][];
    };
    ContractListDto: {
      operations: components['schemas']['OperationDto'][];
    };
    CheckVariantDto: {
      /** @description A variant as it is published. `name` is optional. */
      definition: {
        [key: string]: unknown;
      };
    };
    ResolvedVariantDto: {
      /** @description The `rulesHash` of its games that override nothing. */
      hash: string;
      /** @description The modules that a player may set for one game. */
      options: string[];
      /** @description As it was written. */
      definition: {
        [key: string]: unknown;
      };
      resolved: components['schemas']['ResolvedRulesDto'];
      /** @description The version of each option that a game gets. */
      optionVersions: {
        [key: string]: number;
      };
    };
    CheckReportDto: {
      /** @description Whether there are no problems. */
      ok: boolean;
      problems: components['schemas']['FindingDto'][];
      /** @description These do not stop a variant from being published. */
      warnings: components['schemas']['FindingDto'][];
      /** @description How many random games were played to their end. */
      games: number;
      /** @description Of the resolved rules. Null unless `ok`. */
      hash: string | null;
      /** @description Its contracts, if the check got as far as play. */
      operations?: components['schemas']['OperationDto'][];
      /** @description What would be published, if the check got as far as play. */
      variant?: components['schemas']['ResolvedVariantDto'];
      /** @description The revision that it was built on, if it has one parent. */
      parentRevision?: number;
      /** @description The revision of each parent that it was built on, by name. */
      parentRevisions?: {
        [key: string]: number;
      };
    };
    PublishedDto: {
      name: string;
      revision: number;
      title: string | null;
      description: string | null;
      gameType: string;
      /** @description The `rulesHash` of its games that override nothing. */
      hash: string;
      /** @description The modules that a player may set for one game. */
      options: string[];
      builtIn: boolean;
      /** @description Whether the variant now refuses new games. */
      retired: boolean;
      /** @description False if it is retired, or a module is `missing`. */
      playable: boolean;
      /** @description The modules that its rules need, and the server has not loaded. */
      missing: components['schemas']['PinnedModuleDto'][];
      /** @description The options that cannot be set, since they are not loaded. */
      missingOptions: components['schemas']['PinnedModuleDto'][];
      /** Format: date-time */
      publishedAt: string;
      /**
       * Format: date-time
       * @description The same, unless only comments or layout changed. Then it is that of the revision before.
       */
      changedAt: string;
      /**
       * Format: uuid
       * @description A key's id; null for the server.
       */
      publishedBy: string | null;
      /** @description As it was written. */
      definition: {
        [key: string]: unknown;
      };
      /** @description Whether it was published from a text. */
      hasSource: boolean;
      /** @description That text, with its comments. Only admins and analysts get it. */
      source?: string;
      resolved: components['schemas']['ResolvedRulesDto'];
      /** @description The version of each option that a game gets. */
      optionVersions: {
        [key: string]: number;
      };
      /** @description Whether this request made the revision. */
      changed: boolean;
      warnings: components['schemas']['FindingDto'][];
    };
    GameTypeOffersDto: {
      /** @description Whether its variants can hold rules written as data. */
      dataRules: boolean;
      /** @description Whether /v1/trials can play its drafts. */
      trials: boolean;
      /** @description Whether its games can be reviewed. */
      reviews: boolean;
      /** @description Whether analytics has its openings, and finds its games by a position. */
      positionSearch: boolean;
      /** @description Its own file formats. Every game type also has `json`. */
      formats: string[];
    };
    GameTypeDto: {
      id: string;
      /** @description The latest that is loaded. */
      version: number;
      title: string;
      /** @description How to play, in a few sentences. */
      summary: string | null;
      /** @description In turn order. A module may change them. */
      seats: string[];
      /** @description The built-in variant that is the plain game. */
      variant: string | null;
      /** @description Whether the pages draw its `position` in a look of its own. If not, states have `board`. */
      hasSkin: boolean;
      offers: components['schemas']['GameTypeOffersDto'];
    };
    GameTypeListDto: {
      /** @description The built-in ones, and then those of plugins. */
      gameTypes: components['schemas']['GameTypeDto'][];
    };
    AmendedClauseDto: {
      /** @description A precondition's id is the code with which it refuses. */
      id: string;
      description: string;
      /** @description The id of the clause that gives way to it. */
      replaces: string | null;
    };
    AmendmentDto: {
      /** @description Of the operation. */
      name: string;
      preconditions: components['schemas']['AmendedClauseDto'][];
      postconditions: components['schemas']['AmendedClauseDto'][];
      /** @description The ids of clauses that no longer apply. */
      waives: string[];
    };
    ModuleDto: {
      id: string;
      version: number;
      gameType: string;
      summary: string;
      /** @description A JSON Schema. */
      parameters: {
        [key: string]: unknown;
      };
      /** @description Parameters that work. */
      example: {
        [key: string]: unknown;
      };
      /** @description Whether a variant may hold it several times, keyed `id:label`. */
      repeatable: boolean;
      /** @description Inherited options, besides its own, that close in a variant that sets it. */
      closes: string[];
      /** @description The rules that it bends. */
      slots: string[];
      contract: components['schemas']['AmendmentDto'][];
    };
    ModuleListDto: {
      modules: components['schemas']['ModuleDto'][];
    };
    BoardCellsDto: {
      /**
       * @description Among hexagons, each row lies half a cell to the right of the one above.
       * @enum {string}
       */
      tiles: 'squares' | 'hexagons';
      rows: number;
      columns: number;
      /**
       * @description Where row 1 is.
       * @enum {string}
       */
      rowOne: 'top' | 'bottom';
      /** @description In reading order. A place that is not among them is a hole. */
      cells: components['schemas']['BoardCellDto'][];
    };
    GalleryBoardsDto: {
      before: components['schemas']['BoardCellsDto'];
      after: components['schemas']['BoardCellsDto'];
    };
    GalleryPictureDto: {
      /** @description The example's name. */
      caption: string | null;
      /** @description The position before the example's last turn. */
      before: {
        [key: string]: unknown;
      };
      /** @description The position at its end. */
      after: {
        [key: string]: unknown;
      };
      /** @description The same two, if the game type has no skin. */
      boards?: components['schemas']['GalleryBoardsDto'];
      /** @description The move that is refused there. */
      refused: string | null;
      /** @description Empty unless the example is about them. */
      legalMoves: string[];
    };
    GalleryEntryDto: {
      /** @example examples/rules/wall.yaml/rule:wall */
      id: string;
      gameType: string;
      /** @description The published variant that it is from, if any. */
      variant: string | null;
      /** @example rule:wall */
      key: string;
      title: string;
      summary: string;
      /** @description The kinds of part that it has. */
      kinds: (
        'ban' | 'allowance' | 'preference' | 'action' | 'flips' | 'trigger' | 'turn' | 'ending' | 'score' | 'state'
      )[];
      /** @description The parameters of the rule. */
      rule: {
        [key: string]: unknown;
      };
      /** @description The same as they were written, with their comments. */
      yaml: string;
      /** @description The other modules that it brings, by key. */
      needs: {
        [key: string]: unknown;
      };
      /** @description From its first example, or else the start of a game. */
      picture: components['schemas']['GalleryPictureDto'];
    };
    GalleryDto: {
      entries: components['schemas']['GalleryEntryDto'][];
    };
    BlankRuleDto: {
      title: string;
      summary: string;
    };
    MixRequestDto: {
      /**
       * @description The draft to add to.
       * @example {
       *       "extends": "standard"
       *     }
       */
      definition: {
        [key: string]: unknown;
      };
      /**
       * @description Their ids.
       * @example [
       *       "examples/rules/wall.yaml/rule:wall"
       *     ]
       */
      entries: string[];
      /** @description Also adds a rule that does nothing yet. */
      blank?: components['schemas']['BlankRuleDto'];
    };
    MixedRuleDto: {
      /** @description One that the draft does not have. */
      key: string;
      yaml: string;
    };
    ClashDto: {
      /** @description The ids of the entries involved. */
      entries: string[];
      message: string;
    };
    MixDto: {
      /** @description The rules to add. */
      rules: components['schemas']['MixedRuleDto'][];
      /** @description Other modules to set, by key. Null for one that must go. */
      changes: {
        [key: string]: unknown;
      };
      /** @description Why the rules cannot stand together, if so. */
      clashes: components['schemas']['ClashDto'][];
      /** @description What was dealt, brought along, renamed or left out. */
      notes: string[];
      /** @description The path of the blank rule's first expression. */
      cursor: string | null;
    };
    StartPlaytestDto: {
      /** @description Its latest revision is played. Give this or `definition`. */
      variant?: string;
      /** @description A variant that is not published. */
      definition?: {
        [key: string]: unknown;
      };
      /** @description 100 unless given. */
      games?: number;
      /** @description It plays every seat. `mcts` unless given. */
      bot?: string;
      /** @description Fixes the result. Random unless given. */
      seed?: number;
    };
    ExampleResultDto: {
      /** @description The key of its rule. */
      rule: string;
      /** @description Its place in the rule's `examples`, from 0. */
      index: number;
      /**
       * @description One that `differs` holds for its rule alone, and does not stop a publication.
       * @enum {string}
       */
      status: 'holds' | 'differs' | 'fails';
      findings: components['schemas']['FindingDto'][];
    };
    ExampleCheckDto: {
      /** @description What keeps the rules from being played. */
      problems: components['schemas']['FindingDto'][];
      /** @description The rules, if they can be played. */
      resolved?: components['schemas']['ResolvedRulesDto'];
      /** @description Of the rules that the definition itself gives. */
      examples: components['schemas']['ExampleResultDto'][];
    };
    TrialStartDto: {
      /** @description The key of a rule. */
      rule: string;
      /** @description As in one of its examples. */
      from?: {
        [key: string]: unknown;
      };
    };
    TrialGameDto: {
      /** @description `standard` unless this or `definition` is given. */
      variant?: string;
      /** @description A variant that is not published. */
      definition?: {
        [key: string]: unknown;
      };
      /** @description Each a move, or `pass`. */
      moves?: string[];
      /** @description Fixes what is left to chance. By default, 0. */
      seed?: number;
      /** @description Begins as an example of this rule with this `from` does. */
      start?: components['schemas']['TrialStartDto'];
    };
    TrialEventDto: {
      type: string;
      data: {
        [key: string]: unknown;
      };
    };
    ActDto: {
      /** @description Its key. */
      rule: string;
      /** @example made c3 a hole */
      text: string;
      /** @description The squares or spaces that it concerns. */
      places: string[];
    };
    TrialStepDto: {
      seat: string | null;
      move: string;
      /** @description What the rules did, before the move and after it. */
      acts: components['schemas']['ActDto'][];
    };
    BarredMoveDto: {
      move: string;
      /** @description As a game would refuse it. */
      code: string;
      message: string;
      /** @description The key of the rule that bars it. Null if the game itself does. */
      rule: string | null;
      /** @description Where that is written, as a problem's `path`. */
      path: string | null;
    };
    RememberedDto: {
      rule: string;
      /** @description Null for the game as a whole. */
      seat: string | null;
      name: string;
      text: string;
    };
    TrialDto: {
      /** @description After the moves that were accepted. */
      state: components['schemas']['GameStateDto'];
      /** @description Those of the last command. */
      events: components['schemas']['TrialEventDto'][];
      /** @description What the rules did as the game started. */
      startActs: components['schemas']['ActDto'][];
      /** @description The moves that were accepted. */
      steps: components['schemas']['TrialStepDto'][];
      /** @description The next, if it was refused or broke a contract. */
      stopped: components['schemas']['BarredMoveDto'] | null;
      /** @description The moves that rules take away from the seat on turn. */
      barred: components['schemas']['BarredMoveDto'][];
      /** @description The same by rule, in words. */
      barredActs: components['schemas']['ActDto'][];
      remembered: components['schemas']['RememberedDto'][];
      /** @description By seat, as it stands. Null in a game with no score. */
      score: {
        [key: string]: number;
      } | null;
      /** @description For each rule that takes examples: the last position as the `from` of one. */
      starts: {
        [key: string]: {
          [key: string]: unknown;
        };
      };
    };
    PlayOnDto: {
      /** @description `standard` unless this or `definition` is given. */
      variant?: string;
      /** @description A variant that is not published. */
      definition?: {
        [key: string]: unknown;
      };
      /** @description Each a move, or `pass`. */
      moves?: string[];
      /** @description Fixes what is left to chance. By default, 0. */
      seed?: number;
      /** @description Begins as an example of this rule with this `from` does. */
      start?: components['schemas']['TrialStartDto'];
      /** @description Keys of rules: play stops once one acts or bars a move. Without this, it goes on to the end. */
      until?: string[];
      /** @description Fixes the choice of moves. By default, 0. */
      choiceSeed?: number;
    };
    FurtherMovesDto: {
      /** @description Empty if no random game got there. */
      moves: string[];
    };
    ExpressionDto: {
      /** @description `standard` unless this or `definition` is given. */
      variant?: string;
      /** @description A variant that is not published. */
      definition?: {
        [key: string]: unknown;
      };
      /** @description Each a move, or `pass`. */
      moves?: string[];
      /** @description Fixes what is left to chance. By default, 0. */
      seed?: number;
      /** @description Begins as an example of this rule with this `from` does. */
      start?: components['schemas']['TrialStartDto'];
      /** @description The key of the expression's rule or module, which need not be among the trial's rules. */
      rule: string;
      /** @description That rule as it is written, for its `state` and `let`. */
      written?: {
        [key: string]: unknown;
      };
      /**
       * @description Where the expression stands in the rule.
       * @example bans.0.when
       */
      path: string;
      /** @description The expression. */
      source: string;
      /** @description Where the cursor is in `source`, from 0. */
      cursor?: number;
      /** @description Where a selection from there ends. */
      selectionEnd?: number;
      /** @description The move to ask about, where a value depends on a move and a place. */
      move?: string;
    };
    ValueCaseDto: {
      /** @description A seat, a move or a place. */
      of: string;
      /** @description Where it belongs on the board. */
      place: string | null;
      /** @description The value. A long list ends with how many more items it has. */
      text: string;
      /** @description All the places in it. Null if its type holds none. */
      places: string[] | null;
    };
    PartValueDto: {
      span: components['schemas']['SpanDto'];
      /** @example list<square> */
      type: string;
      /**
       * @description What it has a case for each of.
       * @enum {string}
       */
      by: 'seat' | 'move' | 'place';
      /** @description By place: the variable that stands for each place, if there is one. */
      variable: string | null;
      /** @description Unless by seat: the seat that it is worked out for. */
      seat: string | null;
      /** @description By place: the move that it is worked out for, if it depends on one. */
      move: string | null;
      cases: components['schemas']['ValueCaseDto'][];
    };
    ExpressionValuesDto: {
      /** @description Why it has no value. */
      fault: string | null;
      /** @description The whole expression, then each smaller part around the cursor. */
      parts: components['schemas']['PartValueDto'][];
    };
    NewExampleDto: {
      /** @description `standard` unless this or `definition` is given. */
      variant?: string;
      /** @description A variant that is not published. */
      definition?: {
        [key: string]: unknown;
      };
      /** @description Each a move, or `pass`. */
      moves?: string[];
      /** @description Fixes what is left to chance. By default, 0. */
      seed?: number;
      /** @description Begins as an example of this rule with this `from` does. */
      start?: components['schemas']['TrialStartDto'];
      /** @description The key of the rule whose example it is to be. */
      rule: string;
    };
    WrittenExampleDto: {
      /** @description To add to the rule's `examples`. It has been played, and holds. */
      example: {
        [key: string]: unknown;
      };
    };
    StartBacktestDto: {
      /** @description The draft. Give this or `variant`. */
      definition?: {
        [key: string]: unknown;
      };
      /** @description A published variant, whose latest revision is then the draft. */
      variant?: string;
      /** @description The variant whose counted games are replayed. */
      on: string;
      /** @description Only the games of this revision of `on`. All unless given. */
      revision?: number;
      /** @description At most this many games, drawn at random. All unless given. */
      sample?: number;
      /** @description Fixes which games a sample has. Random unless given. */
      seed?: number;
    };
    ShareIntervalDto: {
      low: number;
      high: number;
    };
    TestedVariantDto: {
      name: string | null;
      /** @description Null for a `definition`. */
      revision: number | null;
      /** @description Of the resolved rules. */
      hash: string;
    };
    PlaytestBotDto: {
      id: string;
      version: number;
    };
    GameLengthDto: {
      plies: number;
      games: number;
    };
    GameLengthsDto: {
      min: number;
      median: number;
      mean: number;
      max: number;
      /** @description How many games had each length, shortest first. */
      histogram: components['schemas']['GameLengthDto'][];
    };
    TurnCountsDto: {
      median: number;
      mean: number;
    };
    PassesDto: {
      total: number;
      /** @description In one game. */
      mean: number;
      /** @description How many had any. */
      games: number;
    };
    SampleGameDto: {
      /** @description From 0. */
      number: number;
      /** @description Equal for games with the same start and the same moves. */
      fingerprint: string;
      /** @enum {string} */
      outcome: 'win' | 'draw' | 'void';
      reason: string;
      winners: string[];
      /** @description As in a game's result. Only among three seats or more. */
      places?: {
        [key: string]: number;
      };
      plies: number;
      /** @description Only where a turn had several plies. */
      turns?: number;
      passes: number;
      /** @description A preview of `moves` under this seed shows the game. */
      seed: number;
      moves: string[];
      score: {
        [key: string]: number;
      } | null;
    };
    AdvantageDto: {
      /** @description The seat with the most wins, unless that is shared. For a team, its first seat. */
      seat: string | null;
      /** @description Whether `pValue` is below 0.05. */
      significant: boolean;
      /** @description How often equal sides would give such a lead. */
      pValue: number;
    };
    PlaytestResultDto: {
      variant: components['schemas']['TestedVariantDto'];
      games: number;
      /** @description Without repeats. */
      distinctGames: number;
      /** @description The one that played, which may stand in for the one asked for. */
      bot: components['schemas']['PlaytestBotDto'];
      /** @description Send it again for the same result. */
      seed: number;
      /** @description About how many moves the bot could try, to choose one. */
      budget: number;
      /** @description How many plies at the start of each game were random. */
      randomPlies: number;
      /** @description The seats that win and lose together. Absent where each plays for itself. */
      teams?: string[][];
      /** @description By seat, in turn order. A team's win counts for each partner. */
      wins: {
        [key: string]: number;
      };
      /** @description The games with no winner. */
      draws: number;
      /** @description Among three sides or more: the draws in which each seat shared first place. It lost the others. */
      drawn?: {
        [key: string]: number;
      };
      /** @description Among three sides or more: by seat, over the games that have a result. */
      meanPlaces?: {
        [key: string]: number;
      };
      /** @description 95% intervals for the share of all games: under each seat's name, and under `draws`. */
      intervals: {
        [key: string]: components['schemas']['ShareIntervalDto'];
      };
      plies: components['schemas']['GameLengthsDto'];
      /** @description In one game. Only where a turn had several plies. */
      turns?: components['schemas']['TurnCountsDto'];
      passes: components['schemas']['PassesDto'];
      /** @description How many games ended for each reason. */
      endReasons: {
        [key: string]: number;
      };
      /** @description The first with each result, the shortest and the longest. */
      samples: components['schemas']['SampleGameDto'][];
      advantage: components['schemas']['AdvantageDto'];
      /** @description The advantage, in plain words. */
      verdict: string;
    };
    PlyCountDto: {
      ply: number;
      games: number;
    };
    RuleRefusalsDto: {
      /**
       * @description The key of the module that refused, or else the code.
       * @example rule:no-corners
       */
      rule: string;
      /** @example move-forbidden */
      code: string;
      /** @description Among several games, that of the first. */
      message: string;
      games: number;
      /** @description The real games' plies that it refused, earliest first. */
      plies: components['schemas']['PlyCountDto'][];
    };
    WinSharesDto: {
      /** @description The same as `decided`. */
      games: number;
      /** @description By seat. A team's win counts for each partner. */
      wins: {
        [key: string]: number;
      };
      draws: number;
      /** @description From 0 to 1: under each seat's name, and under `draws`. */
      shares: {
        [key: string]: number;
      };
      /** @description 95% intervals for the shares. */
      intervals: {
        [key: string]: components['schemas']['ShareIntervalDto'];
      };
    };
    SampleEndingDto: {
      /** @enum {string} */
      outcome: 'win' | 'draw' | 'void';
      reason: string;
      winners: string[];
      score: {
        [key: string]: number;
      } | null;
      /** @description As in a game's result. Only among three seats or more. */
      places?: {
        [key: string]: number;
      };
      /** @description The seats that win and lose together. Absent where each plays for itself. */
      teams?: string[][];
    };
    RefusedMoveDto: {
      /**
       * @description The key of the module that refused, or else the code.
       * @example rule:no-corners
       */
      rule: string;
      /** @example move-forbidden */
      code: string;
      /** @description Among several games, that of the first. */
      message: string;
      seat: string | null;
      /** @description Null if a contract broke outside a recorded move. */
      move: string | null;
    };
    SamplePreviewDto: {
      seed: number;
      /** @description Without the refused move. */
      moves: string[];
    };
    BacktestSampleDto: {
      /** @enum {string} */
      kind: 'refused' | 'endedEarly' | 'winnerChanged' | 'unfinished';
      /** Format: uuid */
      gameId: string;
      /** @description Where the games part: the refused ply of the real game, or else the last that the draft played. */
      ply: number;
      /** @description The real game's length. */
      plies: number;
      before: components['schemas']['SampleEndingDto'];
      /** @description Null unless the draft ended the game. */
      after: components['schemas']['SampleEndingDto'] | null;
      refusal: components['schemas']['RefusedMoveDto'] | null;
      /** @description What to preview under the draft to get there. Null if a seat had left by then, or a move had used a stored draw. */
      preview: components['schemas']['SamplePreviewDto'] | null;
    };
    ReplayedVariantDto: {
      name: string;
      /** @description Null for all of them. */
      revision: number | null;
    };
    BacktestResultDto: {
      /** @description How many were replayed: `refused`, `decided` and `unfinished` together. */
      games: number;
      /** @description The games with a move that the draft does not allow. */
      refused: number;
      /** @description Of `decided`: those that ended before their last recorded ply. */
      endedEarly: number;
      /** @description Where the draft and every game have the same teams. */
      teams?: string[][];
      /** @description Of `decided`: those with another winner. A draw is a result of its own. */
      winnerChanged: number;
      /** @description The games that the draft brought to an end, early or not. */
      decided: number;
      /** @description The games whose record stops while the draft's game goes on, as after a resignation. */
      unfinished: number;
      /** @description The commonest first. A game counts at its first refusal. */
      refusals: components['schemas']['RuleRefusalsDto'][];
      /** @description The real results of the `decided` games. */
      before: components['schemas']['WinSharesDto'];
      /** @description Their results under the draft. */
      after: components['schemas']['WinSharesDto'];
      /** @description The first five of each kind, and of each refusing rule. */
      samples: components['schemas']['BacktestSampleDto'][];
      draft: components['schemas']['TestedVariantDto'];
      on: components['schemas']['ReplayedVariantDto'];
      /** @description How many counted games there were to choose from. */
      counted: number;
      /** @description The sample's. Null if every game was replayed. */
      seed: number | null;
      /** @description The log's last sequence at the request. Later games are left out. */
      asOf: number;
    };
    JobDto: {
      /** Format: uuid */
      id: string;
      /** @enum {string} */
      kind: 'playtest' | 'import' | 'backtest';
      /** @enum {string} */
      status: 'running' | 'done' | 'failed' | 'cancelled';
      /** @description Whether it is `running`, but waits for a node to be free. */
      waiting: boolean;
      progress: components['schemas']['ProgressDto'];
      /** @description Null unless it is `done`. */
      result:
        | (
            | components['schemas']['PlaytestResultDto']
            | components['schemas']['ImportSummaryDto']
            | components['schemas']['BacktestResultDto']
          )
        | null;
      /** @description Null unless it has `failed`. */
      error: components['schemas']['JobErrorDto'] | null;
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      endedAt: string | null;
    };
    EventPageDto: {
      events: components['schemas']['AnyEvent'][];
      /** @description Pass it as `after`. It advances even when a filter matched nothing. */
      next: string;
      /** @description The last sequence in the log. */
      head: number;
      /** @description Only with `before`. Pass it as `before` for older events. Null once there are none. */
      nextBefore?: number | null;
    };
    ResultGroupDto: {
      games: number;
      /** @description Where every game has the same teams. Never in a player's group. */
      teams?: string[][];
      /** @description A team's win counts for each partner. */
      wins: {
        [key: string]: number;
      };
      /** @description The games with no winner. In a player's group, only those in which the player shared first place. */
      draws: number;
      /** @description 95% intervals: under each seat's name for its share of the games that have it, and under `draws`. */
      intervals: {
        [key: string]: components['schemas']['ShareIntervalDto'];
      };
      /** @description The games that have each seat. */
      played: {
        [key: string]: number;
      };
      /** @description The draws in which each seat shared first place. It lost the others. */
      drawn: {
        [key: string]: number;
      };
      variant?: string;
      revision?: number;
      year?: number | null;
      origin?: string;
      /** @description Then `played` and `wins` are the player's own, in each seat. */
      player?: components['schemas']['PlayerDto'];
    };
    ResultsDto: {
      games: number;
      /** @description Where every game has the same teams. Never in a player's group. */
      teams?: string[][];
      /** @description A team's win counts for each partner. */
      wins: {
        [key: string]: number;
      };
      /** @description The games with no winner. In a player's group, only those in which the player shared first place. */
      draws: number;
      /** @description 95% intervals: under each seat's name for its share of the games that have it, and under `draws`. */
      intervals: {
        [key: string]: components['schemas']['ShareIntervalDto'];
      };
      /** @description The games that have each seat. */
      played: {
        [key: string]: number;
      };
      /** @description The draws in which each seat shared first place. It lost the others. */
      drawn: {
        [key: string]: number;
      };
      /** @description Each has the fields that were grouped by. */
      groups: components['schemas']['ResultGroupDto'][];
      /** @description In grouping by player, how many players match. `groups` has `players` of them, from `offset` on. */
      totalPlayers?: number;
      /** @description The last sequence of the log that the answer reflects. */
      asOf: number;
    };
    ContinuationDto: {
      games: number;
      /** @description Where every game has the same teams. Never in a player's group. */
      teams?: string[][];
      /** @description A team's win counts for each partner. */
      wins: {
        [key: string]: number;
      };
      /** @description The games with no winner. In a player's group, only those in which the player shared first place. */
      draws: number;
      /** @description 95% intervals: under each seat's name for its share of the games that have it, and under `draws`. */
      intervals: {
        [key: string]: components['schemas']['ShareIntervalDto'];
      };
      /** @description Among three sides or more: the draws in which each seat shared first place. It lost the others. */
      drawn?: {
        [key: string]: number;
      };
      /** @example d6 */
      move: string;
      /** @description Moves to the same position or a mirror image, counted here too. */
      equivalent: string[];
      /** @description The `next_key` of its games in the view `positions`, in decimal. */
      positionKeys: string[];
    };
    ExplorationDto: {
      games: number;
      /** @description Where every game has the same teams. Never in a player's group. */
      teams?: string[][];
      /** @description A team's win counts for each partner. */
      wins: {
        [key: string]: number;
      };
      /** @description The games with no winner. In a player's group, only those in which the player shared first place. */
      draws: number;
      /** @description 95% intervals: under each seat's name for its share of the games that have it, and under `draws`. */
      intervals: {
        [key: string]: components['schemas']['ShareIntervalDto'];
      };
      /** @description Among three sides or more: the draws in which each seat shared first place. It lost the others. */
      drawn?: {
        [key: string]: number;
      };
      variants: string[];
      /** @description The `moves` asked for, one by one, with any pass that they left out. */
      line: string[];
      /** @description The `position_key` of its games in the view `positions`, in decimal. Each variant has its own. */
      positionKeys: string[];
      turn: string | null;
      /** @description Those that were played, the commonest first. */
      moves: components['schemas']['ContinuationDto'][];
      /** @description The last sequence of the log that the answer reflects. */
      asOf: number;
    };
    FoundSeatDto: {
      id: string | null;
      name: string | null;
      bot: string | null;
      score: number | null;
      /** @description 1 is first. Null where the game has no result. */
      place: number | null;
    };
    FoundGameDto: {
      /** Format: uuid */
      id: string;
      /** @description After which it had the position, or a mirror image of it. */
      ply: number;
      variant?: {
        name: string;
        revision: number;
      };
      /** @enum {string} */
      origin: 'play' | 'import' | 'fork';
      /** @enum {string} */
      status: 'waiting' | 'playing' | 'ended';
      /** @description Whether results and the explorer count it. */
      counted: boolean;
      voided: boolean;
      /** @description `xot` if its first eight moves were given. */
      opening: string | null;
      year: number | null;
      tournament: string | null;
      outcome: string | null;
      /** @description For a team, its first seat. */
      winner: string | null;
      seats: {
        [key: string]: components['schemas']['FoundSeatDto'];
      };
    };
    FoundGamesDto: {
      /** @description The last to be stored first. */
      games: components['schemas']['FoundGameDto'][];
      /** @description Pass it as `after`. Null on the last page. */
      next: string | null;
      /** @description The last sequence of the log that the answer reflects. */
      asOf: number;
    };
    ProjectionStatusDto: {
      /** @example analytics */
      name: string;
      /** @description The last sequence that it has taken in. */
      sequence: number;
      /** @description The events that it lacks. */
      lag: number;
      /** @description The age of the oldest of them. */
      lagSeconds: number;
    };
    AnalyticsStatusDto: {
      /** @description The last sequence in the log. */
      head: number;
      projections: components['schemas']['ProjectionStatusDto'][];
    };
    FieldProblemDto: {
      /** @example unknown-field */
      code: string;
      /** @description Keys and indexes joined by dots; empty for the request as a whole. */
      path: string;
      message: string;
    };
    SqlProblemDto: {
      /** @description The status's standard phrase. */
      title: string;
      status: number;
      /** @description Stable: `too-large` (413), `rate-limited` (429), `unavailable` (503), `rules-unavailable` (503), `unauthenticated` (401), `forbidden` (403), `suspended` (403), `wrong-password` (403), `username-taken` (409), `link-expired` (410), `invalid-request` (400), `invalid-sql` (400), `query-timeout` (400), `not-found` (404), `cursor-expired` (410), `idempotency-key-reused` (409), `not-seated` (403), `version-conflict` (409), `seat-taken` (409), `seat-reserved` (409), `game-full` (409), `already-seated` (409), `variant-retired` (409), `parent-changed` (409), `round-not-finished` (409), `tournament-full` (409), `invalid-tournament` (422), `invalid-result` (422), `tournament-over` (422), `entries-closed` (422), `too-few-players` (422), `no-round-left` (422), `option-not-allowed` (422), `rated-rules-fixed` (422), `rated-needs-players` (422), `login-required` (403), `engine-not-allowed` (403), `invalid-variant` (422), `invalid-trial` (422), `unknown-seat` (422), `unknown-bot` (422), `review-unavailable` (422), `positions-unavailable` (422), `game-not-ended` (422), `format-cannot-hold` (422), `game-over` (422), `game-not-started` (422), `game-already-started` (422), `already-eliminated` (422), `claim-not-allowed` (422), `claim-too-early` (422), `draw-not-allowed` (422), `draw-already-offered` (409), `no-draw-offer` (409), `too-many-draw-offers` (422), `rematch-not-allowed` (422), `not-imported` (422), `not-your-turn` (422), `unreadable-move` (422), `off-board` (422), `square-occupied` (422), `no-flips` (422), `move-forbidden` (422), `move-not-preferred` (422), `action-not-allowed` (422), `pass-not-allowed` (422), `contract-violated` (500), `internal-error` (500). Rule modules add their own, with 422. */
      code:
        | (
            | 'too-large'
            | 'rate-limited'
            | 'unavailable'
            | 'rules-unavailable'
            | 'unauthenticated'
            | 'forbidden'
            | 'suspended'
            | 'wrong-password'
            | 'username-taken'
            | 'link-expired'
            | 'invalid-request'
            | 'invalid-sql'
            | 'query-timeout'
            | 'not-found'
            | 'cursor-expired'
            | 'idempotency-key-reused'
            | 'not-seated'
            | 'version-conflict'
            | 'seat-taken'
            | 'seat-reserved'
            | 'game-full'
            | 'already-seated'
            | 'variant-retired'
            | 'parent-changed'
            | 'round-not-finished'
            | 'tournament-full'
            | 'invalid-tournament'
            | 'invalid-result'
            | 'tournament-over'
            | 'entries-closed'
            | 'too-few-players'
            | 'no-round-left'
            | 'option-not-allowed'
            | 'rated-rules-fixed'
            | 'rated-needs-players'
            | 'login-required'
            | 'engine-not-allowed'
            | 'invalid-variant'
            | 'invalid-trial'
            | 'unknown-seat'
            | 'unknown-bot'
            | 'review-unavailable'
            | 'positions-unavailable'
            | 'game-not-ended'
            | 'format-cannot-hold'
            | 'game-over'
            | 'game-not-started'
            | 'game-already-started'
            | 'already-eliminated'
            | 'claim-not-allowed'
            | 'claim-too-early'
            | 'draw-not-allowed'
            | 'draw-already-offered'
            | 'no-draw-offer'
            | 'too-many-draw-offers'
            | 'rematch-not-allowed'
            | 'not-imported'
            | 'not-your-turn'
            | 'unreadable-move'
            | 'off-board'
            | 'square-occupied'
            | 'no-flips'
            | 'move-forbidden'
            | 'move-not-preferred'
            | 'action-not-allowed'
            | 'pass-not-allowed'
            | 'contract-violated'
            | 'internal-error'
          )
        | string;
      /** @description What went wrong, and what to do next. */
      detail: string;
      /** @description With `invalid-request` and `invalid-variant`. */
      problems?: components['schemas']['FieldProblemDto'][];
      /** @description With `version-conflict`: the game's version, or the variant's latest revision. */
      currentVersion?: number;
      /** @description The ply at which a preview was refused. */
      ply?: number;
      /** @description Where a module or a rule refuses a move: its key. */
      module?: string;
      /** @description With a rate that was exceeded: the seconds in `Retry-After`. */
      retryAfter?: number;
      /** @description With a status of 500 or more: the request's id in the server's log. */
      requestId?: string;
      /**
       * @description Postgres's error code. `detail` is then its message.
       * @example 42703
       */
      sqlState?: string;
      /** @description The character of `sql` at fault, counted from 1. */
      position?: number;
      hint?: string;
    };
    SqlQuestionDto: {
      /**
       * @description One statement that gives rows, on the schema `analytics`.
       * @example SELECT year, count(*) AS games FROM games WHERE counted GROUP BY year ORDER BY year
       */
      sql: string;
    };
    SqlAnswerDto: {
      /**
       * @example [
       *       "year",
       *       "games"
       *     ]
       */
      columns: string[];
      /**
       * @description Each column's type in Postgres.
       * @example [
       *       "integer",
       *       "bigint"
       *     ]
       */
      types: string[];
      /** @description A number that JSON cannot hold, such as NaN or a whole number beyond 2^53, is text. */
      rows: unknown[][];
      /** @description Whether rows were left out, at 10,000 rows or 8 MB. */
      truncated: boolean;
      /** @description The last sequence of the log that the answer reflects. */
      asOf: number;
    };
    SqlDownloadDto: {
      /**
       * @description One statement that gives rows, on the schema `analytics`.
       * @example SELECT year, count(*) AS games FROM games WHERE counted GROUP BY year ORDER BY year
       */
      sql: string;
      /**
       * @description `csv` unless given.
       * @enum {string}
       */
      format?: 'csv' | 'parquet';
      /**
       * @description Follows the file with a zero byte and a JSON object: `{rows}`, or else the problem that cut it off.
       * @example false
       */
      outcome?: boolean;
    };
    ViewColumnDto: {
      /** @example winner */
      name: string;
      /**
       * @description As Postgres names it.
       * @example text
       */
      type: string;
      /** @description Names and values are between backticks. */
      description: string;
    };
    ViewDto: {
      /** @example games */
      name: string;
      description: string;
      columns: components['schemas']['ViewColumnDto'][];
    };
    ExampleQueryDto: {
      /** @example first-corner */
      id: string;
      /** @description The question. */
      title: string;
      /** @description How to read the answer, and what it does not show. */
      about: string;
      /** @description For `POST /v1/analytics/sql`. */
      sql: string;
    };
    AnalyticsSchemaDto: {
      views: components['schemas']['ViewDto'][];
      examples: components['schemas']['ExampleQueryDto'][];
    };
    HealthDto: {
      /** @enum {string} */
      status: 'ok';
    };
    ProblemDto: {
      /** @description The status's standard phrase. */
      title: string;
      status: number;
      /** @description Stable: `too-large` (413), `rate-limited` (429), `unavailable` (503), `rules-unavailable` (503), `unauthenticated` (401), `forbidden` (403), `suspended` (403), `wrong-password` (403), `username-taken` (409), `link-expired` (410), `invalid-request` (400), `invalid-sql` (400), `query-timeout` (400), `not-found` (404), `cursor-expired` (410), `idempotency-key-reused` (409), `not-seated` (403), `version-conflict` (409), `seat-taken` (409), `seat-reserved` (409), `game-full` (409), `already-seated` (409), `variant-retired` (409), `parent-changed` (409), `round-not-finished` (409), `tournament-full` (409), `invalid-tournament` (422), `invalid-result` (422), `tournament-over` (422), `entries-closed` (422), `too-few-players` (422), `no-round-left` (422), `option-not-allowed` (422), `rated-rules-fixed` (422), `rated-needs-players` (422), `login-required` (403), `engine-not-allowed` (403), `invalid-variant` (422), `invalid-trial` (422), `unknown-seat` (422), `unknown-bot` (422), `review-unavailable` (422), `positions-unavailable` (422), `game-not-ended` (422), `format-cannot-hold` (422), `game-over` (422), `game-not-started` (422), `game-already-started` (422), `already-eliminated` (422), `claim-not-allowed` (422), `claim-too-early` (422), `draw-not-allowed` (422), `draw-already-offered` (409), `no-draw-offer` (409), `too-many-draw-offers` (422), `rematch-not-allowed` (422), `not-imported` (422), `not-your-turn` (422), `unreadable-move` (422), `off-board` (422), `square-occupied` (422), `no-flips` (422), `move-forbidden` (422), `move-not-preferred` (422), `action-not-allowed` (422), `pass-not-allowed` (422), `contract-violated` (500), `internal-error` (500). Rule modules add their own, with 422. */
      code:
        | (
            | 'too-large'
            | 'rate-limited'
            | 'unavailable'
            | 'rules-unavailable'
            | 'unauthenticated'
            | 'forbidden'
            | 'suspended'
            | 'wrong-password'
            | 'username-taken'
            | 'link-expired'
            | 'invalid-request'
            | 'invalid-sql'
            | 'query-timeout'
            | 'not-found'
            | 'cursor-expired'
            | 'idempotency-key-reused'
            | 'not-seated'
            | 'version-conflict'
            | 'seat-taken'
            | 'seat-reserved'
            | 'game-full'
            | 'already-seated'
            | 'variant-retired'
            | 'parent-changed'
            | 'round-not-finished'
            | 'tournament-full'
            | 'invalid-tournament'
            | 'invalid-result'
            | 'tournament-over'
            | 'entries-closed'
            | 'too-few-players'
            | 'no-round-left'
            | 'option-not-allowed'
            | 'rated-rules-fixed'
            | 'rated-needs-players'
            | 'login-required'
            | 'engine-not-allowed'
            | 'invalid-variant'
            | 'invalid-trial'
            | 'unknown-seat'
            | 'unknown-bot'
            | 'review-unavailable'
            | 'positions-unavailable'
            | 'game-not-ended'
            | 'format-cannot-hold'
            | 'game-over'
            | 'game-not-started'
            | 'game-already-started'
            | 'already-eliminated'
            | 'claim-not-allowed'
            | 'claim-too-early'
            | 'draw-not-allowed'
            | 'draw-already-offered'
            | 'no-draw-offer'
            | 'too-many-draw-offers'
            | 'rematch-not-allowed'
            | 'not-imported'
            | 'not-your-turn'
            | 'unreadable-move'
            | 'off-board'
            | 'square-occupied'
            | 'no-flips'
            | 'move-forbidden'
            | 'move-not-preferred'
            | 'action-not-allowed'
            | 'pass-not-allowed'
            | 'contract-violated'
            | 'internal-error'
          )
        | string;
      /** @description What went wrong, and what to do next. */
      detail: string;
      /** @description With `invalid-request` and `invalid-variant`. */
      problems?: components['schemas']['FieldProblemDto'][];
      /** @description With `version-conflict`: the game's version, or the variant's latest revision. */
      currentVersion?: number;
      /** @description The ply at which a preview was refused. */
      ply?: number;
      /** @description Where a module or a rule refuses a move: its key. */
      module?: string;
      /** @description With a rate that was exceeded: the seconds in `Retry-After`. */
      retryAfter?: number;
      /** @description With a status of 500 or more: the request's id in the server's log. */
      requestId?: string;
    };
    GameCreatedData: {
      /** @description Such as `reversi`. */
      gameType: string;
      /** @description The published rules that the game pins. */
      variant: {
        name: string | null;
        revision: number | null;
      };
      /** @description The rules given for this game alone, as they were written. */
      overrides: {
        [key: string]: unknown;
      };
      /** @description The overrides with their defaults filled in. */
      resolvedOverrides?: {
        [key: string]: unknown;
      };
      /** @description Of the game type and of each module. */
      versions: {
        [key: string]: number;
      };
      /** @description SHA-256 of the resolved rules as canonical JSON. */
      rulesHash: string;
      /** @description In turn order. */
      seats: string[];
      /** @description The seats that win and lose together. */
      teams?: string[][];
      /**
       * @description Played here, read from a file, or branched from another game.
       * @enum {string}
       */
      origin: 'play' | 'import' | 'fork';
      /** @description The id of the player who created it, if a player did. */
      creator: string | null;
      /** @description The player for whom each reserved seat is kept. */
      reserved?: {
        [key: string]: string;
      };
      /**
       * @description Present if only its own players and the staff find it in lists.
       * @enum {boolean}
       */
      listed?: false;
      /** @description If clocks wait for each seat's first move: the time allowed for it. */
      firstMoveMs?: number;
      /** @description For a fork: the game, and its version at the branch. */
      forkedFrom?: {
        gameId: string;
        version: number;
      };
      /** @description For a rematch: the id of the game before it. */
      rematchOf?: string;
      /** @description What the server notes about the game, such as `rated`, `tournament` and `round`. No rule reads it. */
      tags?: {
        [key: string]: string | number | boolean;
      };
      /** @description For an import: what its file said about it. */
      source?: {
        /** @description The id of the import that brought the game. */
        batch: string;
        /** @description Of the file, such as `pgn`. */
        format: string;
        /** @description The site or archive that the game is from. */
        site: string | null;
        /** @description A date such as 2025-01-30, or a bare year. */
        playedOn: string | null;
        /** @description The event at which it was played. */
        tournament: string | null;
        /** @description By seat, on the site's own scale. */
        ratings: {
          [key: string]: number;
        };
        /** @description As the file gave it. */
        recordedResult: string | null;
        /**
         * @description Present if its first eight moves were given, from the XOT list.
         * @enum {string}
         */
        opening?: 'xot';
      };
      /** @description For a fork: its GameStarted to be, its modules' state, and `midTurn` if it starts in the middle of a turn. */
      resumes?: {
        start: {
          /** @description The board, in its game type's own shape. */
          position: components['schemas']['Position'] & {
            [key: string]: unknown;
          };
          next: string | null;
        } & {
          [key: string]: unknown;
        };
        memory: {
          [key: string]: {
            [key: string]: unknown;
          };
        };
        /** @enum {boolean} */
        midTurn?: true;
      };
    };
    PlayerJoinedData: {
      seat: string;
      /** @description Null for a bot, or if an imported file names nobody. */
      playerId: string | null;
      /** @description The bot that took it, if one did. */
      bot: {
        id: string;
        version: number;
      } | null;
    };
    PlayerLeftData: {
      seat: string;
      playerId: string | null;
    };
    GameStartedData: {
      /** @description The board, in its game type's own shape. */
      position: components['schemas']['Position'] & {
        [key: string]: unknown;
      };
      /** @description The seat on turn, or null when GameEnded follows. */
      next: string | null;
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description In Santorini: the seat with the first turn, unless a draft names another. */
      starter?: string;
      /** @description In a fork of Santorini: what had happened in the turn that it takes up. */
      soFar?: {
        [key: string]: unknown;
      };
    } & {
      [key: string]: unknown;
    };
    TurnPassedData: {
      /** @description The number of this play or pass. */
      ply: number;
      /** @description Who played or passed. */
      seat: string;
      /** @description The seat on turn, or null when GameEnded follows. */
      next: string | null;
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      nextBy?: string;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description If the game ended here, or its own rules put a seat out: why, for the players. */
      why?: string;
    } & {
      [key: string]: unknown;
    };
    SeatEliminatedData: {
      seat: string;
      /** @description Such as `resigned`, `timeout`, or `partner-out` for a seat that goes with its partner. */
      reason: string;
      /** @description Where a rule puts out one of three or more seats: its key. */
      module?: string;
      /** @description With `module`: why, for the players. */
      message?: string;
      /** @description The seat on turn, or null when GameEnded follows. */
      next: string | null;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
    } & {
      [key: string]: unknown;
    };
    TimeGivenBackData: {
      /** @description How much later the deadline is. */
      ms: number;
      /** @description The seat on turn, which gets the time. */
      next: string;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
    } & {
      [key: string]: unknown;
    };
    DrawOfferedData: {
      seat: string;
    };
    DrawDeclinedData: {
      seat: string;
    };
    ModuleStateSetData: {
      /** @description Its key in the rules. */
      module: string;
      /** @description Null if it is about the whole game. */
      seat: string | null;
      /** @description It replaces what the module remembered before. */
      value: unknown;
      /** @description The seat on turn, or null when GameEnded follows. */
      next?: string | null;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
    } & {
      [key: string]: unknown;
    };
    GameEndedData: {
      /**
       * @description `void` is an end with no result.
       * @enum {string}
       */
      outcome: 'win' | 'draw' | 'void';
      /** @description Such as `no-moves`, `win-condition`, `resigned` or `timeout`. */
      reason: string;
      /** @description Seats. Empty unless the outcome is `win`. */
      winners: string[];
      /** @description By seat, as the game's rules count it. */
      score: {
        [key: string]: number;
      } | null;
      /** @description The key of the rule whose ending ended the game, if one did. */
      module?: string;
      /** @description Which of its endings that was. */
      part?: string;
    };
    GameVoidedData: {
      /**
       * @description Present if the next import of its file is to store it again.
       * @enum {string}
       */
      reason?: 'misread';
    };
    DiscPlacedData: {
      /** @description The number of this play or pass. */
      ply: number;
      /** @description Who played or passed. */
      seat: string;
      /** @description The seat on turn, or null when GameEnded follows. */
      next: string | null;
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description Such as f5. a1 is at the top left. */
      square: string;
      /** @description The squares whose discs turned to the mover's colour, in reading order. */
      flipped: string[];
      /** @description The key of the rule that said who is next, if one did. */
      nextBy?: string;
    };
    ActionTakenData: {
      /** @description The number of this play or pass. */
      ply: number;
      /** @description Who played or passed. */
      seat: string;
      /** @description The seat on turn, or null when GameEnded follows. */
      next: string | null;
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description Its verb and squares, such as `wall c3`. */
      move: string;
      /** @description The key of the rule that has the action. */
      module: string;
      /** @description The key of the rule that said who is next, if one did. */
      nextBy?: string;
    };
    SquaresChangedData: {
      /** @description The key of the rule that changed them. */
      module: string;
      /** @description In reading order. */
      changes: {
        square: string;
        /**
         * @description What it holds now, written as in `board`.
         * @enum {string}
         */
        to: 'X' | 'O' | 'R' | 'G' | '.' | '_';
      }[];
    };
    CardsOfferedData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description The ids of their gods, or their keys. */
      cards: string[];
    };
    CardChosenData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description The seat that now holds it. */
      owner: string;
      /** @description The id of its god, or its key if it is written as data. */
      card: string;
      /** @description With the last card: the seat that is to start. */
      starter?: string;
    };
    WorkerPlacedData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description The seat whose worker it is. In a team, the first of the two that share it. */
      owner: string;
      /** @description Such as c3. a1 is at the bottom left. */
      space: string;
    };
    WorkerMovedData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description The seat whose worker it is. In a team, the first of the two that share it. */
      owner: string;
      /** @description The space that it left. */
      from: string;
      /** @description The space that it reached. */
      to: string;
    };
    WorkerForcedData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description The seat whose worker it is. In a team, the first of the two that share it. */
      owner: string;
      /** @description The space that it left. */
      from: string;
      /** @description The space that it reached. */
      to: string;
    };
    WorkerRemovedData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description The seat whose worker it is. In a team, the first of the two that share it. */
      owner: string;
      /** @description Such as c3. a1 is at the bottom left. */
      space: string;
    };
    BlockBuiltData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description Such as c3. a1 is at the bottom left. */
      space: string;
      /** @description The blocks on the space afterwards. */
      height: number;
    };
    DomeBuiltData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description Such as c3. a1 is at the bottom left. */
      space: string;
      /** @description The blocks on the space afterwards. */
      height: number;
    };
    BlockRemovedData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description Such as c3. a1 is at the bottom left. */
      space: string;
      /** @description The blocks on the space afterwards. */
      height: number;
    };
    PowerUsedData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description The key of the card. */
      card: string;
    };
    PowersChangedData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description The card that did so. */
      card: string;
      /** @description The cards whose powers each seat has from now on. */
      uses: {
        [key: string]: string[];
      };
    };
    ExtraTurnEarnedData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description That seat. */
      owner: string;
      /** @description The card that gives it. */
      card: string;
    };
    SeatWithdrawnData: {
      /** @description The number of the play. On a Play's first event. */
      ply?: number;
      /** @description Who played. On a Play's first event. */
      seat?: string;
      /** @description As it is played, such as `move c3 d4`. On a Play's first event. */
      move?: string;
      /** @description The seat on turn, or null when GameEnded follows. On a command's last event before any GameEnded. */
      next?: string | null;
      /** @description What is due next. On a command's last event before any GameEnded. */
      stage?:
        | {
            /** @enum {string} */
            kind: 'draft';
            /** @enum {string} */
            phase: 'offer' | 'choose' | 'start';
            /** @description The cards still on the table. */
            cards: string[];
            /** @description Where three or four cards are offered, one at a time: those that have been. */
            offered?: string[];
          }
        | {
            /** @enum {string} */
            kind: 'place';
          }
        | {
            /** @enum {string} */
            kind: 'move';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'build';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'power';
            /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
            phase: string;
            /** @description Whether Pass declines it. */
            optional: boolean;
            /** @description Where the worker that last moved in this turn stands. */
            worker: string | null;
            /**
             * @description Present in an extra turn, in which nobody wins.
             * @enum {boolean}
             */
            extra?: true;
          }
        | {
            /** @enum {string} */
            kind: 'end';
          };
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description That seat. */
      owner: string;
    };
    MovePlayedData: {
      /** @description The number of this play or pass. */
      ply: number;
      /** @description Who played or passed. */
      seat: string;
      /** @description The seat on turn, or null when GameEnded follows. */
      next: string | null;
      /** @description Present when the command drew on chance. */
      seed?: number;
      /** @description With a clock: each seat's time after this event. */
      remainingMs?: {
        [key: string]: number;
      };
      /**
       * Format: date-time
       * @description With a clock: when `next` runs out of time.
       */
      deadline?: string | null;
      /** @description The seats whose clocks wait for their first move, and the time that each has left for it. */
      firstMoveMs?: {
        [key: string]: number;
      };
      /** @description As Play takes it. */
      move: string;
      /** @description The new piece on each cell. Null empties it. */
      pieces?: {
        [key: string]: string | null;
      };
      /** @description The new level of each cell. */
      levels?: {
        [key: string]: number;
      };
      /** @description The game's own, if it changed. */
      state?: unknown;
      /**
       * @description Present if the seat's turn goes on.
       * @enum {boolean}
       */
      continues?: true;
      /** @description The key of the rule that said who is next, if one did. */
      nextBy?: string;
      /** @description If the game ended here, or its own rules put a seat out: why, for the players. */
      why?: string;
    };
    BoardChangedData: {
      /** @description The key of the rule. Absent if the game itself made the change. */
      module?: string;
      /** @description The new piece on each cell. Null empties it. */
      pieces?: {
        [key: string]: string | null;
      };
      /** @description The new level of each cell. */
      levels?: {
        [key: string]: number;
      };
      /** @description The game's own, if it changed. */
      state?: unknown;
    };
    VariantPublishedData: {
      /** @description Of the variant. */
      name: string;
      /** @description Its latest at the time. */
      revision: number;
      /** @description Whether the server published it, and not an admin. */
      builtIn: boolean;
      /** @description As it was written. */
      definition: {
        /** @description Made of a-z, 0-9 and hyphens. */
        name?: string;
        title?: string;
        description?: string;
        /** @description The variant whose game type, rules and options it starts from, or a list of variants to combine. */
        extends?: string | string[];
        /** @description For a variant that extends none. */
        gameType?: string;
        /** @description Parameters by module id. Null drops an inherited module. */
        rules?: {
          [key: string]: unknown;
        };
        /** @description The modules that a player may set for one game. */
        options?: string[];
      };
      /** @description The text that it was published from, with its comments, if there was one. */
      source?: string;
      /** @description With parents flattened, defaults filled in and versions pinned. */
      resolved: {
        gameType: string;
        versions: {
          [key: string]: number;
        };
        rules: {
          [key: string]: unknown;
        };
      };
      /** @description SHA-256 of `resolved` as canonical JSON. */
      hash: string;
      /** @description The modules that a player may set for one game. */
      options: string[];
      /** @description The version of each of those modules. */
      optionVersions: {
        [key: string]: number;
      };
    };
    VariantRetiredData: {
      /** @description Of the variant. */
      name: string;
      /** @description Its latest at the time. */
      revision: number;
    };
    VariantRestoredData: {
      /** @description Of the variant. */
      name: string;
      /** @description Its latest at the time. */
      revision: number;
    };
    TournamentCreatedData: {
      /** @description A player's id, or an admin's key's. */
      organiser: string;
      /** @description Such as `reversi`. */
      gameType: string;
      /** @description The published rules of every round. */
      variant: {
        name: string;
        revision: number;
      };
      /** @description What each game sets beyond them. */
      overrides: {
        [key: string]: unknown;
      };
      /** @description That of each of its games. */
      rulesHash: string;
      /** @description In turn order. */
      seats: string[];
      /** @enum {string} */
      system: 'swiss' | 'round-robin';
      /** @description If the organiser gave their number. */
      rounds?: number;
      rated: boolean;
      /** @enum {string} */
      tieBreak: 'buchholz' | 'brightwell' | 'sonneborn-berger';
      /** @description With `brightwell`: how many the board has. */
      squares?: number;
      /**
       * @description Present if the lower score is the better.
       * @enum {boolean}
       */
      fewerWins?: true;
      /** @description How long after its pairing a game may wait to start. */
      noShowSeconds?: number;
      /** @description How long a clock waits for each seat's first move. */
      firstMoveSeconds?: number;
    };
    PlayerEnteredData: {
      playerId: string;
    };
    PlayerWithdrewData: {
      playerId: string;
    };
    RoundPairedData: {
      /** @description From 1. */
      round: number;
      /** @description How many there are in all. A round robin has it only if the organiser gave it. */
      rounds?: number;
      /** @description Each has its `gameId`, and in `seats` its players' ids. */
      games: {
        gameId: string;
        seats: {
          [key: string]: string;
        };
      }[];
      /** @description The id of the player who has no game. */
      bye: string | null;
    };
    ResultRecordedData: {
      /** @description From 1. */
      round: number;
      gameId: string;
      /** @description By seat: 1, 0.5 or 0. */
      points: {
        [key: string]: number;
      };
      /** @description By seat. Null if it has none, or was cut short. */
      score: {
        [key: string]: number;
      } | null;
      /**
       * @description How it came to these points.
       * @enum {string}
       */
      by: 'play' | 'forfeit' | 'void' | 'cancelled';
      /** @description The seats that were taken. */
      seated: string[];
    };
    ResultSetData: {
      /** @description From 1. */
      round: number;
      gameId: string;
      /** @description By seat: 1, 0.5 or 0. */
      points: {
        [key: string]: number;
      };
      /** @description By seat. Null if it has none, or was cut short. */
      score: {
        [key: string]: number;
      } | null;
    };
    TournamentEndedData: {
      /** @enum {string} */
      reason: 'completed' | 'early';
    };
    /** @description A game exists, under rules that can no longer change. */
    GameCreated: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'GameCreated';
      data: components['schemas']['GameCreatedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameCreated';
    };
    /** @description A seat was taken. */
    PlayerJoined: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'PlayerJoined';
      data: components['schemas']['PlayerJoinedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerJoined';
    };
    /** @description A seat was freed before the start. */
    PlayerLeft: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'PlayerLeft';
      data: components['schemas']['PlayerLeftData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerLeft';
    };
    /** @description Every seat is taken, and the board is set up. */
    GameStarted: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'GameStarted';
      data: components['schemas']['GameStartedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameStarted';
    };
    /** @description A seat passed, or the server passed for it. */
    TurnPassed: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'TurnPassed';
      data: components['schemas']['TurnPassedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TurnPassed';
    };
    /** @description A seat is out of the game. */
    SeatEliminated: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'SeatEliminated';
      data: components['schemas']['SeatEliminatedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'SeatEliminated';
    };
    /** @description The seat on turn is not charged for time that the server lost. Nothing but its clock changes. */
    TimeGivenBack: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'TimeGivenBack';
      data: components['schemas']['TimeGivenBackData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TimeGivenBack';
    };
    /** @description A seat offers a draw, or accepts one. The offer stands until DrawDeclined, SeatEliminated or GameEnded. */
    DrawOffered: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'DrawOffered';
      data: components['schemas']['DrawOfferedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DrawOffered';
    };
    /** @description A seat declined the offer of a draw, perhaps by moving, or withdrew it. No seat agrees any more. */
    DrawDeclined: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'DrawDeclined';
      data: components['schemas']['DrawDeclinedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DrawDeclined';
    };
    /** @description A module remembers something, about one seat or about the whole game. */
    ModuleStateSet: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'ModuleStateSet';
      data: components['schemas']['ModuleStateSetData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ModuleStateSet';
    };
    /** @description The game is over. */
    GameEnded: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'GameEnded';
      data: components['schemas']['GameEndedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameEnded';
    };
    /** @description An admin took the game out of the statistics. It alone may follow GameEnded, and comes again only to add `reason`. */
    GameVoided: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'GameVoided';
      data: components['schemas']['GameVoidedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameVoided';
    };
    /** @description A disc was placed, and others turned. */
    DiscPlaced: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'DiscPlaced';
      data: components['schemas']['DiscPlacedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DiscPlaced';
    };
    /** @description A seat took one of a rule's actions instead of placing. The events after it say what it did. */
    ActionTaken: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'ActionTaken';
      data: components['schemas']['ActionTakenData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ActionTaken';
    };
    /** @description A rule changed squares, as part of the start or the ply before this event. */
    SquaresChanged: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'SquaresChanged';
      data: components['schemas']['SquaresChangedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'SquaresChanged';
    };
    /** @description Cards were put up to be chosen from: two, or with more players, one at a time. */
    CardsOffered: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'CardsOffered';
      data: components['schemas']['CardsOfferedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'CardsOffered';
    };
    /** @description A seat took a card. */
    CardChosen: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'CardChosen';
      data: components['schemas']['CardChosenData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'CardChosen';
    };
    /** @description A worker was put on the board. */
    WorkerPlaced: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'WorkerPlaced';
      data: components['schemas']['WorkerPlacedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerPlaced';
    };
    /** @description A worker took a step. */
    WorkerMoved: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'WorkerMoved';
      data: components['schemas']['WorkerMovedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerMoved';
    };
    /** @description A worker was forced to another space, which is no step. */
    WorkerForced: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'WorkerForced';
      data: components['schemas']['WorkerForcedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerForced';
    };
    /** @description A worker left the game. */
    WorkerRemoved: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'WorkerRemoved';
      data: components['schemas']['WorkerRemovedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerRemoved';
    };
    /** @description A block was added. */
    BlockBuilt: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'BlockBuilt';
      data: components['schemas']['BlockBuiltData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'BlockBuilt';
    };
    /** @description A dome was added. */
    DomeBuilt: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'DomeBuilt';
      data: components['schemas']['DomeBuiltData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DomeBuilt';
    };
    /** @description The top block was taken off. */
    BlockRemoved: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'BlockRemoved';
      data: components['schemas']['BlockRemovedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'BlockRemoved';
    };
    /** @description A seat played a verb of a card that is written as data. Its effects follow. */
    PowerUsed: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'PowerUsed';
      data: components['schemas']['PowerUsedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PowerUsed';
    };
    /** @description A card changed who has which power. */
    PowersChanged: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'PowersChanged';
      data: components['schemas']['PowersChangedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PowersChanged';
    };
    /** @description A seat may take an extra turn, which a pass declines. */
    ExtraTurnEarned: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'ExtraTurnEarned';
      data: components['schemas']['ExtraTurnEarnedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ExtraTurnEarned';
    };
    /** @description One of three seats is out: its workers have left the board, and its card no longer acts. */
    SeatWithdrawn: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'SeatWithdrawn';
      data: components['schemas']['SeatWithdrawnData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'SeatWithdrawn';
    };
    /** @description A move in a plugin's game, with all that the move itself changed. */
    MovePlayed: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'MovePlayed';
      data: components['schemas']['MovePlayedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'MovePlayed';
    };
    /** @description In a plugin's game, a rule or the end of a turn changed the position. */
    BoardChanged: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'BoardChanged';
      data: components['schemas']['BoardChangedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'BoardChanged';
    };
    /** @description A variant has a new revision, which never changes. */
    VariantPublished: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'VariantPublished';
      data: components['schemas']['VariantPublishedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'VariantPublished';
    };
    /** @description A variant takes no new games. */
    VariantRetired: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'VariantRetired';
      data: components['schemas']['VariantRetiredData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'VariantRetired';
    };
    /** @description A retired variant takes new games again. */
    VariantRestored: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'VariantRestored';
      data: components['schemas']['VariantRestoredData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'VariantRestored';
    };
    /** @description A tournament exists, under rules that can no longer change. */
    TournamentCreated: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'TournamentCreated';
      data: components['schemas']['TournamentCreatedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TournamentCreated';
    };
    /** @description A player entered, or came back after withdrawing. */
    PlayerEntered: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'PlayerEntered';
      data: components['schemas']['PlayerEnteredData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerEntered';
    };
    /** @description A player is paired no more. */
    PlayerWithdrew: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'PlayerWithdrew';
      data: components['schemas']['PlayerWithdrewData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerWithdrew';
    };
    /** @description A round has its pairs. Its games are created next, under these ids. */
    RoundPaired: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'RoundPaired';
      data: components['schemas']['RoundPairedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'RoundPaired';
    };
    /** @description One of its games has ended. */
    ResultRecorded: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'ResultRecorded';
      data: components['schemas']['ResultRecordedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ResultRecorded';
    };
    /** @description The organiser gave a result. The latest counts, in place of the game's own. */
    ResultSet: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'ResultSet';
      data: components['schemas']['ResultSetData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ResultSet';
    };
    /** @description No more rounds are paired. Results may still follow. */
    TournamentEnded: components['schemas']['EventDto'] & {
      /** @enum {string} */
      type: 'TournamentEnded';
      data: components['schemas']['TournamentEndedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TournamentEnded';
    };
    /** @description The event types of this server. */
    KnownEvent:
      | components['schemas']['GameCreated']
      | components['schemas']['PlayerJoined']
      | components['schemas']['PlayerLeft']
      | components['schemas']['GameStarted']
      | components['schemas']['TurnPassed']
      | components['schemas']['SeatEliminated']
      | components['schemas']['TimeGivenBack']
      | components['schemas']['DrawOffered']
      | components['schemas']['DrawDeclined']
      | components['schemas']['ModuleStateSet']
      | components['schemas']['GameEnded']
      | components['schemas']['GameVoided']
      | components['schemas']['DiscPlaced']
      | components['schemas']['ActionTaken']
      | components['schemas']['SquaresChanged']
      | components['schemas']['CardsOffered']
      | components['schemas']['CardChosen']
      | components['schemas']['WorkerPlaced']
      | components['schemas']['WorkerMoved']
      | components['schemas']['WorkerForced']
      | components['schemas']['WorkerRemoved']
      | components['schemas']['BlockBuilt']
      | components['schemas']['DomeBuilt']
      | components['schemas']['BlockRemoved']
      | components['schemas']['PowerUsed']
      | components['schemas']['PowersChanged']
      | components['schemas']['ExtraTurnEarned']
      | components['schemas']['SeatWithdrawn']
      | components['schemas']['MovePlayed']
      | components['schemas']['BoardChanged']
      | components['schemas']['VariantPublished']
      | components['schemas']['VariantRetired']
      | components['schemas']['VariantRestored']
      | components['schemas']['TournamentCreated']
      | components['schemas']['PlayerEntered']
      | components['schemas']['PlayerWithdrew']
      | components['schemas']['RoundPaired']
      | components['schemas']['ResultRecorded']
      | components['schemas']['ResultSet']
      | components['schemas']['TournamentEnded'];
    AnyEvent: components['schemas']['EventDto'];
    /** @description A game exists, under rules that can no longer change. */
    GameCreatedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'GameCreated';
      data: components['schemas']['GameCreatedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameCreated';
    };
    /** @description A seat was taken. */
    PlayerJoinedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'PlayerJoined';
      data: components['schemas']['PlayerJoinedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerJoined';
    };
    /** @description A seat was freed before the start. */
    PlayerLeftWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'PlayerLeft';
      data: components['schemas']['PlayerLeftData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerLeft';
    };
    /** @description Every seat is taken, and the board is set up. */
    GameStartedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'GameStarted';
      data: components['schemas']['GameStartedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameStarted';
    };
    /** @description A seat passed, or the server passed for it. */
    TurnPassedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'TurnPassed';
      data: components['schemas']['TurnPassedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TurnPassed';
    };
    /** @description A seat is out of the game. */
    SeatEliminatedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'SeatEliminated';
      data: components['schemas']['SeatEliminatedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'SeatEliminated';
    };
    /** @description The seat on turn is not charged for time that the server lost. Nothing but its clock changes. */
    TimeGivenBackWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'TimeGivenBack';
      data: components['schemas']['TimeGivenBackData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TimeGivenBack';
    };
    /** @description A seat offers a draw, or accepts one. The offer stands until DrawDeclined, SeatEliminated or GameEnded. */
    DrawOfferedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'DrawOffered';
      data: components['schemas']['DrawOfferedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DrawOffered';
    };
    /** @description A seat declined the offer of a draw, perhaps by moving, or withdrew it. No seat agrees any more. */
    DrawDeclinedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'DrawDeclined';
      data: components['schemas']['DrawDeclinedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DrawDeclined';
    };
    /** @description A module remembers something, about one seat or about the whole game. */
    ModuleStateSetWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'ModuleStateSet';
      data: components['schemas']['ModuleStateSetData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ModuleStateSet';
    };
    /** @description The game is over. */
    GameEndedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'GameEnded';
      data: components['schemas']['GameEndedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameEnded';
    };
    /** @description An admin took the game out of the statistics. It alone may follow GameEnded, and comes again only to add `reason`. */
    GameVoidedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'GameVoided';
      data: components['schemas']['GameVoidedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameVoided';
    };
    /** @description A disc was placed, and others turned. */
    DiscPlacedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'DiscPlaced';
      data: components['schemas']['DiscPlacedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DiscPlaced';
    };
    /** @description A seat took one of a rule's actions instead of placing. The events after it say what it did. */
    ActionTakenWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'ActionTaken';
      data: components['schemas']['ActionTakenData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ActionTaken';
    };
    /** @description A rule changed squares, as part of the start or the ply before this event. */
    SquaresChangedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'SquaresChanged';
      data: components['schemas']['SquaresChangedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'SquaresChanged';
    };
    /** @description Cards were put up to be chosen from: two, or with more players, one at a time. */
    CardsOfferedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'CardsOffered';
      data: components['schemas']['CardsOfferedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'CardsOffered';
    };
    /** @description A seat took a card. */
    CardChosenWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'CardChosen';
      data: components['schemas']['CardChosenData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'CardChosen';
    };
    /** @description A worker was put on the board. */
    WorkerPlacedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'WorkerPlaced';
      data: components['schemas']['WorkerPlacedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerPlaced';
    };
    /** @description A worker took a step. */
    WorkerMovedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'WorkerMoved';
      data: components['schemas']['WorkerMovedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerMoved';
    };
    /** @description A worker was forced to another space, which is no step. */
    WorkerForcedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'WorkerForced';
      data: components['schemas']['WorkerForcedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerForced';
    };
    /** @description A worker left the game. */
    WorkerRemovedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'WorkerRemoved';
      data: components['schemas']['WorkerRemovedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerRemoved';
    };
    /** @description A block was added. */
    BlockBuiltWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'BlockBuilt';
      data: components['schemas']['BlockBuiltData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'BlockBuilt';
    };
    /** @description A dome was added. */
    DomeBuiltWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'DomeBuilt';
      data: components['schemas']['DomeBuiltData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DomeBuilt';
    };
    /** @description The top block was taken off. */
    BlockRemovedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'BlockRemoved';
      data: components['schemas']['BlockRemovedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'BlockRemoved';
    };
    /** @description A seat played a verb of a card that is written as data. Its effects follow. */
    PowerUsedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'PowerUsed';
      data: components['schemas']['PowerUsedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PowerUsed';
    };
    /** @description A card changed who has which power. */
    PowersChangedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'PowersChanged';
      data: components['schemas']['PowersChangedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PowersChanged';
    };
    /** @description A seat may take an extra turn, which a pass declines. */
    ExtraTurnEarnedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'ExtraTurnEarned';
      data: components['schemas']['ExtraTurnEarnedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ExtraTurnEarned';
    };
    /** @description One of three seats is out: its workers have left the board, and its card no longer acts. */
    SeatWithdrawnWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'SeatWithdrawn';
      data: components['schemas']['SeatWithdrawnData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'SeatWithdrawn';
    };
    /** @description A move in a plugin's game, with all that the move itself changed. */
    MovePlayedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'MovePlayed';
      data: components['schemas']['MovePlayedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'MovePlayed';
    };
    /** @description In a plugin's game, a rule or the end of a turn changed the position. */
    BoardChangedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'BoardChanged';
      data: components['schemas']['BoardChangedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'BoardChanged';
    };
    /** @description A variant has a new revision, which never changes. */
    VariantPublishedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'VariantPublished';
      data: components['schemas']['VariantPublishedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'VariantPublished';
    };
    /** @description A variant takes no new games. */
    VariantRetiredWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'VariantRetired';
      data: components['schemas']['VariantRetiredData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'VariantRetired';
    };
    /** @description A retired variant takes new games again. */
    VariantRestoredWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'VariantRestored';
      data: components['schemas']['VariantRestoredData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'VariantRestored';
    };
    /** @description A tournament exists, under rules that can no longer change. */
    TournamentCreatedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'TournamentCreated';
      data: components['schemas']['TournamentCreatedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TournamentCreated';
    };
    /** @description A player entered, or came back after withdrawing. */
    PlayerEnteredWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'PlayerEntered';
      data: components['schemas']['PlayerEnteredData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerEntered';
    };
    /** @description A player is paired no more. */
    PlayerWithdrewWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'PlayerWithdrew';
      data: components['schemas']['PlayerWithdrewData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerWithdrew';
    };
    /** @description A round has its pairs. Its games are created next, under these ids. */
    RoundPairedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'RoundPaired';
      data: components['schemas']['RoundPairedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'RoundPaired';
    };
    /** @description One of its games has ended. */
    ResultRecordedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'ResultRecorded';
      data: components['schemas']['ResultRecordedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ResultRecorded';
    };
    /** @description The organiser gave a result. The latest counts, in place of the game's own. */
    ResultSetWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'ResultSet';
      data: components['schemas']['ResultSetData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ResultSet';
    };
    /** @description No more rounds are paired. Results may still follow. */
    TournamentEndedWithState: components['schemas']['GameEventDto'] & {
      /** @enum {string} */
      type: 'TournamentEnded';
      data: components['schemas']['TournamentEndedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TournamentEnded';
    };
    /** @description The event types of this server. */
    KnownEventWithState:
      | components['schemas']['GameCreatedWithState']
      | components['schemas']['PlayerJoinedWithState']
      | components['schemas']['PlayerLeftWithState']
      | components['schemas']['GameStartedWithState']
      | components['schemas']['TurnPassedWithState']
      | components['schemas']['SeatEliminatedWithState']
      | components['schemas']['TimeGivenBackWithState']
      | components['schemas']['DrawOfferedWithState']
      | components['schemas']['DrawDeclinedWithState']
      | components['schemas']['ModuleStateSetWithState']
      | components['schemas']['GameEndedWithState']
      | components['schemas']['GameVoidedWithState']
      | components['schemas']['DiscPlacedWithState']
      | components['schemas']['ActionTakenWithState']
      | components['schemas']['SquaresChangedWithState']
      | components['schemas']['CardsOfferedWithState']
      | components['schemas']['CardChosenWithState']
      | components['schemas']['WorkerPlacedWithState']
      | components['schemas']['WorkerMovedWithState']
      | components['schemas']['WorkerForcedWithState']
      | components['schemas']['WorkerRemovedWithState']
      | components['schemas']['BlockBuiltWithState']
      | components['schemas']['DomeBuiltWithState']
      | components['schemas']['BlockRemovedWithState']
      | components['schemas']['PowerUsedWithState']
      | components['schemas']['PowersChangedWithState']
      | components['schemas']['ExtraTurnEarnedWithState']
      | components['schemas']['SeatWithdrawnWithState']
      | components['schemas']['MovePlayedWithState']
      | components['schemas']['BoardChangedWithState']
      | components['schemas']['VariantPublishedWithState']
      | components['schemas']['VariantRetiredWithState']
      | components['schemas']['VariantRestoredWithState']
      | components['schemas']['TournamentCreatedWithState']
      | components['schemas']['PlayerEnteredWithState']
      | components['schemas']['PlayerWithdrewWithState']
      | components['schemas']['RoundPairedWithState']
      | components['schemas']['ResultRecordedWithState']
      | components['schemas']['ResultSetWithState']
      | components['schemas']['TournamentEndedWithState'];
    AnyEventWithState: components['schemas']['GameEventDto'];
    /** @description A game exists, under rules that can no longer change. */
    GameCreatedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'GameCreated';
      data: components['schemas']['GameCreatedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameCreated';
    };
    /** @description A seat was taken. */
    PlayerJoinedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'PlayerJoined';
      data: components['schemas']['PlayerJoinedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerJoined';
    };
    /** @description A seat was freed before the start. */
    PlayerLeftInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'PlayerLeft';
      data: components['schemas']['PlayerLeftData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerLeft';
    };
    /** @description Every seat is taken, and the board is set up. */
    GameStartedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'GameStarted';
      data: components['schemas']['GameStartedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameStarted';
    };
    /** @description A seat passed, or the server passed for it. */
    TurnPassedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'TurnPassed';
      data: components['schemas']['TurnPassedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TurnPassed';
    };
    /** @description A seat is out of the game. */
    SeatEliminatedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'SeatEliminated';
      data: components['schemas']['SeatEliminatedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'SeatEliminated';
    };
    /** @description The seat on turn is not charged for time that the server lost. Nothing but its clock changes. */
    TimeGivenBackInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'TimeGivenBack';
      data: components['schemas']['TimeGivenBackData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TimeGivenBack';
    };
    /** @description A seat offers a draw, or accepts one. The offer stands until DrawDeclined, SeatEliminated or GameEnded. */
    DrawOfferedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'DrawOffered';
      data: components['schemas']['DrawOfferedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DrawOffered';
    };
    /** @description A seat declined the offer of a draw, perhaps by moving, or withdrew it. No seat agrees any more. */
    DrawDeclinedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'DrawDeclined';
      data: components['schemas']['DrawDeclinedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DrawDeclined';
    };
    /** @description A module remembers something, about one seat or about the whole game. */
    ModuleStateSetInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'ModuleStateSet';
      data: components['schemas']['ModuleStateSetData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ModuleStateSet';
    };
    /** @description The game is over. */
    GameEndedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'GameEnded';
      data: components['schemas']['GameEndedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameEnded';
    };
    /** @description An admin took the game out of the statistics. It alone may follow GameEnded, and comes again only to add `reason`. */
    GameVoidedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'GameVoided';
      data: components['schemas']['GameVoidedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'GameVoided';
    };
    /** @description A disc was placed, and others turned. */
    DiscPlacedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'DiscPlaced';
      data: components['schemas']['DiscPlacedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DiscPlaced';
    };
    /** @description A seat took one of a rule's actions instead of placing. The events after it say what it did. */
    ActionTakenInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'ActionTaken';
      data: components['schemas']['ActionTakenData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ActionTaken';
    };
    /** @description A rule changed squares, as part of the start or the ply before this event. */
    SquaresChangedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'SquaresChanged';
      data: components['schemas']['SquaresChangedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'SquaresChanged';
    };
    /** @description Cards were put up to be chosen from: two, or with more players, one at a time. */
    CardsOfferedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'CardsOffered';
      data: components['schemas']['CardsOfferedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'CardsOffered';
    };
    /** @description A seat took a card. */
    CardChosenInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'CardChosen';
      data: components['schemas']['CardChosenData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'CardChosen';
    };
    /** @description A worker was put on the board. */
    WorkerPlacedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'WorkerPlaced';
      data: components['schemas']['WorkerPlacedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerPlaced';
    };
    /** @description A worker took a step. */
    WorkerMovedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'WorkerMoved';
      data: components['schemas']['WorkerMovedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerMoved';
    };
    /** @description A worker was forced to another space, which is no step. */
    WorkerForcedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'WorkerForced';
      data: components['schemas']['WorkerForcedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerForced';
    };
    /** @description A worker left the game. */
    WorkerRemovedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'WorkerRemoved';
      data: components['schemas']['WorkerRemovedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'WorkerRemoved';
    };
    /** @description A block was added. */
    BlockBuiltInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'BlockBuilt';
      data: components['schemas']['BlockBuiltData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'BlockBuilt';
    };
    /** @description A dome was added. */
    DomeBuiltInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'DomeBuilt';
      data: components['schemas']['DomeBuiltData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'DomeBuilt';
    };
    /** @description The top block was taken off. */
    BlockRemovedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'BlockRemoved';
      data: components['schemas']['BlockRemovedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'BlockRemoved';
    };
    /** @description A seat played a verb of a card that is written as data. Its effects follow. */
    PowerUsedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'PowerUsed';
      data: components['schemas']['PowerUsedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PowerUsed';
    };
    /** @description A card changed who has which power. */
    PowersChangedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'PowersChanged';
      data: components['schemas']['PowersChangedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PowersChanged';
    };
    /** @description A seat may take an extra turn, which a pass declines. */
    ExtraTurnEarnedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'ExtraTurnEarned';
      data: components['schemas']['ExtraTurnEarnedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ExtraTurnEarned';
    };
    /** @description One of three seats is out: its workers have left the board, and its card no longer acts. */
    SeatWithdrawnInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'SeatWithdrawn';
      data: components['schemas']['SeatWithdrawnData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'SeatWithdrawn';
    };
    /** @description A move in a plugin's game, with all that the move itself changed. */
    MovePlayedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'MovePlayed';
      data: components['schemas']['MovePlayedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'MovePlayed';
    };
    /** @description In a plugin's game, a rule or the end of a turn changed the position. */
    BoardChangedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'BoardChanged';
      data: components['schemas']['BoardChangedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'BoardChanged';
    };
    /** @description A variant has a new revision, which never changes. */
    VariantPublishedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'VariantPublished';
      data: components['schemas']['VariantPublishedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'VariantPublished';
    };
    /** @description A variant takes no new games. */
    VariantRetiredInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'VariantRetired';
      data: components['schemas']['VariantRetiredData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'VariantRetired';
    };
    /** @description A retired variant takes new games again. */
    VariantRestoredInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'VariantRestored';
      data: components['schemas']['VariantRestoredData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'VariantRestored';
    };
    /** @description A tournament exists, under rules that can no longer change. */
    TournamentCreatedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'TournamentCreated';
      data: components['schemas']['TournamentCreatedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TournamentCreated';
    };
    /** @description A player entered, or came back after withdrawing. */
    PlayerEnteredInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'PlayerEntered';
      data: components['schemas']['PlayerEnteredData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerEntered';
    };
    /** @description A player is paired no more. */
    PlayerWithdrewInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'PlayerWithdrew';
      data: components['schemas']['PlayerWithdrewData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'PlayerWithdrew';
    };
    /** @description A round has its pairs. Its games are created next, under these ids. */
    RoundPairedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'RoundPaired';
      data: components['schemas']['RoundPairedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'RoundPaired';
    };
    /** @description One of its games has ended. */
    ResultRecordedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'ResultRecorded';
      data: components['schemas']['ResultRecordedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ResultRecorded';
    };
    /** @description The organiser gave a result. The latest counts, in place of the game's own. */
    ResultSetInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'ResultSet';
      data: components['schemas']['ResultSetData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'ResultSet';
    };
    /** @description No more rounds are paired. Results may still follow. */
    TournamentEndedInPreview: components['schemas']['PreviewEventDto'] & {
      /** @enum {string} */
      type: 'TournamentEnded';
      data: components['schemas']['TournamentEndedData'];
    } & {
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: 'TournamentEnded';
    };
    /** @description The event types of this server. */
    KnownEventInPreview:
      | components['schemas']['GameCreatedInPreview']
      | components['schemas']['PlayerJoinedInPreview']
      | components['schemas']['PlayerLeftInPreview']
      | components['schemas']['GameStartedInPreview']
      | components['schemas']['TurnPassedInPreview']
      | components['schemas']['SeatEliminatedInPreview']
      | components['schemas']['TimeGivenBackInPreview']
      | components['schemas']['DrawOfferedInPreview']
      | components['schemas']['DrawDeclinedInPreview']
      | components['schemas']['ModuleStateSetInPreview']
      | components['schemas']['GameEndedInPreview']
      | components['schemas']['GameVoidedInPreview']
      | components['schemas']['DiscPlacedInPreview']
      | components['schemas']['ActionTakenInPreview']
      | components['schemas']['SquaresChangedInPreview']
      | components['schemas']['CardsOfferedInPreview']
      | components['schemas']['CardChosenInPreview']
      | components['schemas']['WorkerPlacedInPreview']
      | components['schemas']['WorkerMovedInPreview']
      | components['schemas']['WorkerForcedInPreview']
      | components['schemas']['WorkerRemovedInPreview']
      | components['schemas']['BlockBuiltInPreview']
      | components['schemas']['DomeBuiltInPreview']
      | components['schemas']['BlockRemovedInPreview']
      | components['schemas']['PowerUsedInPreview']
      | components['schemas']['PowersChangedInPreview']
      | components['schemas']['ExtraTurnEarnedInPreview']
      | components['schemas']['SeatWithdrawnInPreview']
      | components['schemas']['MovePlayedInPreview']
      | components['schemas']['BoardChangedInPreview']
      | components['schemas']['VariantPublishedInPreview']
      | components['schemas']['VariantRetiredInPreview']
      | components['schemas']['VariantRestoredInPreview']
      | components['schemas']['TournamentCreatedInPreview']
      | components['schemas']['PlayerEnteredInPreview']
      | components['schemas']['PlayerWithdrewInPreview']
      | components['schemas']['RoundPairedInPreview']
      | components['schemas']['ResultRecordedInPreview']
      | components['schemas']['ResultSetInPreview']
      | components['schemas']['TournamentEndedInPreview'];
    AnyEventInPreview: components['schemas']['PreviewEventDto'];
    /** @description A board, in its game type's own shape. */
    Position:
      | {
          /** @description Rows from the top: X black, O white, R red, G green, . empty, _ a hole. */
          board: string[];
          /**
           * @description Only on a hexagon. Each row lies half a cell right of the one above, and the places outside it are `_`.
           * @enum {string}
           */
          tiles?: 'hexagons';
          /** @description How many discs each seat has. */
          discs: {
            [key: string]: number;
          };
          /** @description What rules written as data remember: by the rule's key, then by seat or `game`, then by name. */
          state?: {
            [key: string]: {
              [key: string]: {
                [key: string]: unknown;
              };
            };
          };
        }
      | {
          /** @description The blocks on each space: a string of digits for each row, the top rank first. */
          heights: string[];
          domes: string[];
          /** @description Each seat's workers, in the order in which they were placed. A team's are under its first seat. */
          workers: {
            [key: string]: string[];
          };
          /**
           * @description How many began the game, if more than two. Four are two teams.
           * @enum {number}
           */
          players?: 3 | 4;
          stage:
            | {
                /** @enum {string} */
                kind: 'draft';
                /** @enum {string} */
                phase: 'offer' | 'choose' | 'start';
                /** @description The cards still on the table. */
                cards: string[];
                /** @description Where three or four cards are offered, one at a time: those that have been. */
                offered?: string[];
              }
            | {
                /** @enum {string} */
                kind: 'place';
              }
            | {
                /** @enum {string} */
                kind: 'move';
                /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
                phase: string;
                /** @description Whether Pass declines it. */
                optional: boolean;
                /** @description Where the worker that last moved in this turn stands. */
                worker: string | null;
                /**
                 * @description Present in an extra turn, in which nobody wins.
                 * @enum {boolean}
                 */
                extra?: true;
              }
            | {
                /** @enum {string} */
                kind: 'build';
                /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
                phase: string;
                /** @description Whether Pass declines it. */
                optional: boolean;
                /** @description Where the worker that last moved in this turn stands. */
                worker: string | null;
                /**
                 * @description Present in an extra turn, in which nobody wins.
                 * @enum {boolean}
                 */
                extra?: true;
              }
            | {
                /** @enum {string} */
                kind: 'power';
                /** @description `step`, `build`, or the name that a card gives to a further part of its turn. */
                phase: string;
                /** @description Whether Pass declines it. */
                optional: boolean;
                /** @description Where the worker that last moved in this turn stands. */
                worker: string | null;
                /**
                 * @description Present in an extra turn, in which nobody wins.
                 * @enum {boolean}
                 */
                extra?: true;
              }
            | {
                /** @enum {string} */
                kind: 'end';
              };
          /** @description Each seat's card, with its state. */
          powers: {
            [key: string]:
              | ({
                  card: string;
                } & {
                  [key: string]: unknown;
                })
              | null;
          };
          /** @description Once a card has changed who has which power: the cards whose powers each seat has now. */
          uses?: {
            [key: string]: string[];
          };
          /** @description The name and the rule of each card that is written as data, by its key. Absent if there are none. */
          cardTexts?: {
            [key: string]: {
              title: string;
              summary: string;
            };
          };
        }
      | {
          /** @enum {string} */
          tiles: 'squares' | 'hexagons';
          rows: number;
          columns: number;
          /**
           * @description Where row 1 is.
           * @enum {string}
           */
          rowOne: 'top' | 'bottom';
          /** @description For a board that is one large hexagon: the cells on each of its sides. */
          side?: number;
          /** @description In turn order. */
          seats: string[];
          /** @description By cell: a seat, a kind such as `arrow`, or both, as in `red king`. */
          pieces: {
            [key: string]: string;
          };
          /** @description By cell, where it is not 0. */
          levels?: {
            [key: string]: number;
          };
          /** @description What is drawn on each kind of piece. */
          symbols?: {
            [key: string]: string;
          };
          /** @description By cell, the seat whose colour it has. */
          tints?: {
            [key: string]: string;
          };
          /** @description The game's own. */
          state?: unknown;
        };
  };
  responses: {
    /** @description `rate-limited`. Nothing was done, so the request is safe to send again. */
    RateLimited: {
      headers: {
        /** @description The seconds to wait. */
        'Retry-After'?: number;
        [name: string]: unknown;
      };
      content: {
        'application/problem+json': components['schemas']['ProblemDto'];
      };
    };
  };
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  searchPlayers: {
    parameters: {
      query?: {
        /** @description Part of a name, in any case. */
        name?: string;
        /** @description Part of a name or a username, in any case; or an id, or at least its last six digits. */
        search?: string;
        kind?: ('guest' | 'login' | 'imported')[];
        suspended?: boolean;
        /** @description The `next` of the page before. */
        after?: string;
        /** @description 100 unless given. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayerPageDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  registerPlayer: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RegisterPlayerDto'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayerWithTokenDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getMe: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['OwnPlayerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  eraseMe: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  renameMe: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RenamePlayerDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getPlayer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  erasePlayer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  renamePlayer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RenamePlayerDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  suspendPlayer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  liftSuspension: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  replaceMyToken: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayerWithTokenDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  replacePlayerToken: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayerWithTokenDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  setLogin: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "username": "",
         *       "password": ""
         *     }
         */
        'application/json': components['schemas']['SetLoginDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['OwnPlayerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  createResetLink: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['IssuedResetLinkDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  checkResetLink: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ResetTokenDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CheckedResetLinkDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  resetLogin: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "token": "",
         *       "password": ""
         *     }
         */
        'application/json': components['schemas']['ResetLoginDto'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SignedInDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listSessions: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SessionListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  signIn: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "username": "",
         *       "password": ""
         *     }
         */
        'application/json': components['schemas']['SignInDto'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SignedInDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  signOut: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  endOtherSessions: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  endSession: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listKeys: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['KeyListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  createKey: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateKeyDto'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['IssuedKeyDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getMyKey: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['OwnKeyDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  revokeKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Revoked. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listGames: {
    parameters: {
      query?: {
        status?: 'waiting' | 'playing' | 'ended';
        variant?: string;
        gameType?: string;
        origin?: 'play' | 'import' | 'fork';
        /** @description The whole label, exactly. */
        name?: string;
        /** @description Part of the label or of a seated player's name, in any case. */
        search?: string;
        /** @description The id of a player who has a seat. */
        player?: string;
        /** @description The id of a player for whom a seat is reserved. */
        reservedFor?: string;
        /** @description The id of the player on turn. */
        turn?: string;
        /** @description The `next` of the page before. */
        after?: string;
        /** @description 100 unless given. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GamePageDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  createGame: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "variant": "standard",
         *       "seat": "black"
         *     }
         */
        'application/json': components['schemas']['CreateGameDto'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  forkGame: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "ply": 0
         *     }
         */
        'application/json': components['schemas']['ForkDto'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  seatBot: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "bot": "mcts"
         *     }
         */
        'application/json': components['schemas']['SeatBotDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  voidGame: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['VoidDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  awardGame: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "seat": "black"
         *     }
         */
        'application/json': components['schemas']['AwardDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  joinGame: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /** @example {} */
        'application/json': components['schemas']['SeatChoiceDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  playMove: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "move": "f5"
         *     }
         */
        'application/json': components['schemas']['PlayDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  passTurn: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /** @example {} */
        'application/json': components['schemas']['PassDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  resignGame: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /** @example {} */
        'application/json': components['schemas']['SeatChoiceDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  claimGame: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  leaveGame: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /** @example {} */
        'application/json': components['schemas']['SeatChoiceDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  offerDraw: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /** @example {} */
        'application/json': components['schemas']['OfferDrawDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  declineDraw: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getRematch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RematchDto'];
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  rematchGame: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnswerDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listPools: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PoolListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  seekGame: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "variant": "standard",
         *       "clock": {
         *         "initialSeconds": 300,
         *         "incrementSeconds": 3
         *       }
         *     }
         */
        'application/json': components['schemas']['SeekRequestDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SeekDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  renewSeek: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SeekDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  cancelSeek: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SeekDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getGame: {
    parameters: {
      query?: {
        /** @description The state just before play or pass number `ply` + 1. */
        ply?: number;
        /** @description The state after the command that stored this event, so its `version` may be higher. Not with `ply`. */
        version?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GameStateDto'];
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getBoard: {
    parameters: {
      query?: {
        /** @description The state just before play or pass number `ply` + 1. */
        ply?: number;
        /** @description The state after the command that stored this event, so its `version` may be higher. Not with `ply`. */
        version?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BoardDto'];
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getGameEvents: {
    parameters: {
      query?: {
        /** @description Only the events after this version. */
        after?: number;
        /** @description Gives each command's last event the state after it. */
        include?: 'state';
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GameHistoryDto'];
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getGameRules: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GameRulesDto'];
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getPicture: {
    parameters: {
      query?: {
        /** @description The state just before play or pass number `ply` + 1. */
        ply?: number;
        /** @description The state after the command that stored this event, so its `version` may be higher. Not with `ply`. */
        version?: number;
        /** @description With `false`, the board alone. The default is `true`. */
        caption?: boolean;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The board, with the players, the score and the last move under it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'image/svg+xml': string;
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  followGame: {
    parameters: {
      query?: {
        /** @description Only the events after this version. */
        after?: number;
        /** @description Gives each command's last event the state after it. */
        include?: 'state';
        /** @description With `include=state`, gives a state to a draw offer and a decline too. Its turn is not a new one. */
        everyState?: boolean;
      };
      header?: {
        /** @description The version to resume after. Wins over `after`. */
        'Last-Event-ID'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Server-sent events. A message's `id` is the event's version, and its `data` is a GameEventDto. */
      200: {
        headers: {
          /** @description The time between heartbeat comments. */
          'Outflank-Heartbeat-Ms'?: number;
          [name: string]: unknown;
        };
        content: {
          'text/event-stream': string;
        };
      };
      /** @description The reader has already seen GameEnded. */
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  openSocket: {
    parameters: {
      query?: {
        /** @description A game's id, by which a proxy may pick the node. The server ignores it. */
        game?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The connection is now a WebSocket. */
      101: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  exportGame: {
    parameters: {
      query?: {
        /** @description One that `/v1/formats` lists as written. `json` unless given. */
        format?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description UTF-8 text, of the media type that `/v1/formats` gives. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          '*/*': string;
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listGameFormats: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GameFormatListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listFormats: {
    parameters: {
      query?: {
        /** @description Only the formats that hold games of this type. */
        gameType?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FormatListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listImports: {
    parameters: {
      query?: {
        /** @description The `next` of the page before. */
        after?: string;
        /** @description 20 unless given. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportPageDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  startImport: {
    parameters: {
      query?: {
        /** @description What the result calls a file that is sent as the body. */
        name?: string;
        /** @description Checks and counts the games, and stores none. */
        dryRun?: boolean;
        /** @description Of the files that are not in Unicode, such as `Shift_JIS`. It overrules what they declare. */
        encoding?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'multipart/form-data': {
          file?: string[];
        };
        'application/octet-stream': string;
      };
    };
    responses: {
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StartedJobDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getImport: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listTournaments: {
    parameters: {
      query?: {
        /** @description Only those that the player with this id has entered or organises. */
        player?: string;
        status?: 'waiting' | 'playing' | 'ended';
        /** @description 50 unless given. */
        limit?: number;
        /** @description The `next` of the page before. */
        after?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TournamentPageDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  createTournament: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "name": "Club evening",
         *       "variant": "standard",
         *       "system": "swiss"
         *     }
         */
        'application/json': components['schemas']['CreateTournamentDto'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TournamentDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  enterTournament: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TournamentDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  withdrawFromTournament: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
        playerId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TournamentDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  pairRound: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        /** @example {} */
        'application/json': components['schemas']['PairRoundDto'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TournamentDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  setTournamentResult: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
        gameId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "outcome": "forfeit"
         *     }
         */
        'application/json': components['schemas']['SetResultDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TournamentDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  endTournament: {
    parameters: {
      query?: never;
      header?: {
        /** @description A retry with the same key, route and body stores nothing and gets the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TournamentDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getTournament: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TournamentDto'];
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  exportTournament: {
    parameters: {
      query?: {
        /** @description One that `/v1/formats` lists as written. `json` unless given. */
        format?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description UTF-8 text, of the media type that `/v1/formats` gives. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          '*/*': string;
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listTournamentFormats: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GameFormatListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getLeaderboard: {
    parameters: {
      query?: {
        /** @description 100 unless given. */
        limit?: number;
        /** @description `standard` unless given. */
        variant?: string;
        /** @description The `next` of the page before. */
        after?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LeaderboardDto'];
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listRatedVariants: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RatedVariantsDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getPlayerRatings: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PlayerRatingsDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getRatingHistory: {
    parameters: {
      query?: {
        /** @description 100 unless given. */
        limit?: number;
        /** @description The `next` of the page before. */
        after?: string;
      };
      header?: never;
      path: {
        id: string;
        variant: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RatingHistoryDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getGameRatings: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GameRatingsDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  preview: {
    parameters: {
      query?: {
        /** @description Gives the state a `board`, whatever the game type. */
        include?: 'board';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "variant": "standard",
         *       "moves": [
         *         "f5",
         *         "d6"
         *       ]
         *     }
         */
        'application/json': components['schemas']['ScenarioDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PreviewDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getVariantGuide: {
    parameters: {
      query?: {
        /** @description The latest unless given. */
        revision?: number;
        /** @description A game of this variant, for its revision with its own options. */
        game?: string;
      };
      header?: never;
      path: {
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VariantGuideDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  checkOptions: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CheckOptionsDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['OptionResultsDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listBots: {
    parameters: {
      query?: {
        /** @description Only the bots that play it. */
        gameType?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BotListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getHint: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "variant": "standard",
         *       "moves": [
         *         "f5",
         *         "d6"
         *       ]
         *     }
         */
        'application/json': components['schemas']['QuestionDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HintDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  reviewGame: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ReviewDto'];
        };
      };
      /** @description The ETag in `If-None-Match` is still current. */
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listVariants: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VariantListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getVariant: {
    parameters: {
      query?: {
        /** @description The latest unless given. */
        revision?: number;
      };
      header?: never;
      path: {
        /** @example standard */
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VariantDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  publishVariant: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @example club */
        name: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "extends": "standard",
         *       "title": "Club rules"
         *     }
         */
        'application/json': {
          /** @description Made of a-z, 0-9 and hyphens. */
          name?: string;
          title?: string;
          description?: string;
          /** @description The variant whose game type, rules and options it starts from, or a list of variants to combine. */
          extends?: string | string[];
          /** @description For a variant that extends none. */
          gameType?: string;
          /** @description Parameters by module id. Null drops an inherited module. */
          rules?: {
            [key: string]: unknown;
          };
          /** @description The modules that a player may set for one game. */
          options?: string[];
          /** @description The definition as YAML or JSON of up to 1 MB, which the revision keeps with its comments. It may stand alone. Keys of a definition beside it must say the same. */
          source?: string;
          /** @description Publish only if this is the latest revision. 0 means that the variant must not exist yet. */
          expectedRevision?: number;
          /** @description Publish only if this is the latest revision of the one variant that it extends. */
          expectedParentRevision?: number;
          /** @description Publish only if these are the latest revisions of the parents that they name. */
          expectedParentRevisions?: {
            [key: string]: number;
          };
        };
      };
    };
    responses: {
      /** @description The latest revision, which already says the same. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PublishedDto'];
        };
      };
      /** @description A new revision. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PublishedDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getVariantHistory: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @example standard */
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RevisionListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getContracts: {
    parameters: {
      query?: {
        /** @description The latest unless given. */
        revision?: number;
      };
      header?: never;
      path: {
        /** @example standard */
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContractListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  checkVariant: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "definition": {
         *         "extends": "standard",
         *         "title": "Club rules"
         *       }
         *     }
         */
        'application/json': components['schemas']['CheckVariantDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CheckReportDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  retireVariant: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VariantSummaryDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  restoreVariant: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VariantSummaryDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getVariantSchema: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description In JSON Schema draft 7. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            [key: string]: unknown;
          };
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listGameTypes: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GameTypeListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  listModules: {
    parameters: {
      query?: {
        /** @description Every game type unless given. */
        gameType?: string;
        /** @description Adds keywords for editors to the parameters' schemas: `x-expression`, `x-vocabulary`, `x-parts` and `x-keys-of`. */
        expressions?: boolean;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ModuleListDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getGallery: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['GalleryDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  mixEntries: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "definition": {
         *         "extends": "standard",
         *         "title": "Club rules"
         *       },
         *       "entries": [
         *         "examples/rules/wall.yaml/rule:wall"
         *       ]
         *     }
         */
        'application/json': components['schemas']['MixRequestDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MixDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  startPlaytest: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "variant": "mini",
         *       "games": 10
         *     }
         */
        'application/json': components['schemas']['StartPlaytestDto'];
      };
    };
    responses: {
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StartedJobDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  checkExamples: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "definition": {
         *         "extends": "standard",
         *         "title": "Club rules"
         *       }
         *     }
         */
        'application/json': components['schemas']['CheckVariantDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ExampleCheckDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  playTrial: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "definition": {
         *         "extends": "standard",
         *         "rules": {
         *           "rule": {
         *             "summary": "No corners.",
         *             "bans": [
         *               {
         *                 "when": "isCorner"
         *               }
         *             ]
         *           }
         *         }
         *       },
         *       "moves": [
         *         "f5",
         *         "d6"
         *       ]
         *     }
         */
        'application/json': components['schemas']['TrialGameDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TrialDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  playOn: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        /**
         * @example {
         *       "definition": {
         *         "extends": "standard",
         *         "rules": {
         *           "rule": {
         *             "summary": "No corners.",
         *             "bans": [
         *               {
         *                 "when": "isCorner"
         *               }
         *             ]
         *           }
         *         }
         *       },
         *       "moves": [
         *         "f5",
         *         "d6"
         *       ],
         *       "until": [
         *         "rule"
         *       ]
         *     }
         */
        'application/json': components['schemas']['PlayOnDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FurtherMovesDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  showExpression: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "definition": {
         *         "extends": "standard",
         *         "rules": {
         *           "rule": {
         *             "summary": "No corners.",
         *             "bans": [
         *               {
         *                 "when": "isCorner"
         *               }
         *             ]
         *           }
         *         }
         *       },
         *       "moves": [
         *         "f5",
         *         "d6"
         *       ],
         *       "rule": "rule",
         *       "path": "bans.0.when",
         *       "source": "flips > 1"
         *     }
         */
        'application/json': components['schemas']['ExpressionDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ExpressionValuesDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  makeExample: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "definition": {
         *         "extends": "standard",
         *         "rules": {
         *           "rule": {
         *             "summary": "No corners.",
         *             "bans": [
         *               {
         *                 "when": "isCorner"
         *               }
         *             ]
         *           }
         *         }
         *       },
         *       "moves": [
         *         "f5",
         *         "d6"
         *       ],
         *       "rule": "rule"
         *     }
         */
        'application/json': components['schemas']['NewExampleDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WrittenExampleDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  startBacktest: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "variant": "anti",
         *       "on": "standard",
         *       "sample": 100
         *     }
         */
        'application/json': components['schemas']['StartBacktestDto'];
      };
    };
    responses: {
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StartedJobDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getJob: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['JobDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  cancelJob: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['JobDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  readEvents: {
    parameters: {
      query?: {
        /** @description The `next` of an earlier read. */
        after?: string;
        /** @description Reads backwards: the events below this sequence, newest first, down to `after` if that is given. */
        before?: number;
        /** @description 100 unless given. */
        limit?: number;
        /** @description Event types, repeated or separated by commas. */
        type?: string[];
        /** @description `game/<id>`, `variant/<name>` or `tournament/<id>`. */
        stream?: string;
        /** @description Only this variant's games, and its own stream. */
        variant?: string;
        /** @description Only the whole games in which the player with this id has had a seat. */
        player?: string;
        /** @description Only events stored at this time or later. */
        from?: string;
        /** @description Only events stored before this time. */
        to?: string;
        /** @description Reads the log as it was at this sequence, to repeat an earlier read exactly. */
        asOf?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['EventPageDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getResults: {
    parameters: {
      query?: {
        groupBy?: ('variant' | 'revision' | 'year' | 'origin' | 'player')[];
        /** @description Kinds of game that are otherwise left out. */
        include?: ('void' | 'forks' | 'bots' | 'overrides' | 'xot')[];
        /** @description Only games of these variants. */
        variant?: string[];
        revision?: number;
        gameType?: string;
        origin?: 'play' | 'import' | 'fork';
        year?: number;
        /** @description The id of a player who had a seat. */
        player?: string;
        /** @description In grouping by player, how many of those with the most games. 100 unless given. */
        players?: number;
        /** @description In grouping by player, how many of them to skip. With `asOf`, the order holds from page to page. */
        offset?: number;
        /** @description In grouping by player, only those whose name holds this, in any case. */
        search?: string;
        /** @description Counts as of this sequence, to repeat an earlier answer exactly. */
        asOf?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ResultsDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  explore: {
    parameters: {
      query?: {
        /** @description One variant, or several to take together. `standard` and `tournament` unless given. */
        variant?: string[];
        /** @description Moves are played under the latest unless this is given. */
        revision?: number;
        /** @description Forced passes may be left out. An action stands between commas: `f5,wall c3,d6`. */
        moves?: string;
        /** @description Only the games whose first eight moves were given, which the explorer otherwise leaves out. */
        opening?: 'xot';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ExplorationDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  findPositions: {
    parameters: {
      query?: {
        /** @description One variant, or several to take together. `standard` and `tournament` unless given. */
        variant?: string[];
        /** @description Moves are played under the latest unless this is given. */
        revision?: number;
        /** @description Forced passes may be left out. An action stands between commas: `f5,wall c3,d6`. */
        moves?: string;
        /** @description Only the games whose first eight moves were given, which the explorer otherwise leaves out. */
        opening?: 'xot';
        /** @description In place of `moves`: a board, with `/` between rows or as other programs copy it, whatever the rules remembered with it. */
        position?: string;
        /** @description The `next` of the page before. */
        after?: string;
        /** @description 50 unless given. */
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FoundGamesDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getStatus: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnalyticsStatusDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  runSql: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SqlQuestionDto'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SqlAnswerDto'];
        };
      };
      /** @description `invalid-sql`, `query-timeout` or `invalid-request`. */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['SqlProblemDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  downloadSql: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SqlDownloadDto'];
      };
    };
    responses: {
      /** @description Without `outcome`, a download that fails on the way ends with an `ERROR` line and no last chunk. */
      200: {
        headers: {
          /** @description The last sequence that the rows reflect. */
          'Outflank-As-Of'?: number;
          [name: string]: unknown;
        };
        content: {
          'text/csv; charset=utf-8': string;
          'application/vnd.apache.parquet': string;
        };
      };
      /** @description `invalid-sql`, `query-timeout` or `invalid-request`. */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['SqlProblemDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getAnalyticsSchema: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AnalyticsSchemaDto'];
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  exportTable: {
    parameters: {
      query?: {
        /** @description `ndjson` unless given. */
        format?: 'ndjson' | 'csv' | 'parquet';
      };
      header?: never;
      path: {
        table: 'events' | 'games' | 'seats' | 'moves';
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A download that fails on the way ends without its last chunk. */
      200: {
        headers: {
          /** @description How many rows the whole file has. */
          'Outflank-Rows'?: number;
          /** @description The last sequence that the rows reflect. */
          'Outflank-As-Of'?: number;
          /** @description The `after` from which the feed carries on. */
          'Outflank-Cursor'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/x-ndjson': string;
          'text/csv; charset=utf-8': string;
          'application/vnd.apache.parquet': string;
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  checkLive: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HealthDto'];
        };
      };
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  checkReady: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HealthDto'];
        };
      };
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
  getMetrics: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description In the text format. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/plain': string;
        };
      };
      429: components['responses']['RateLimited'];
      /** @description A refusal or a failure, in the form of RFC 9457. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['ProblemDto'];
        };
      };
    };
  };
}
