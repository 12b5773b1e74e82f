name: five-in-line
title: Five in line
extends: standard
rules:
  rule:five-in-line:
    summary: A mover who has five or more discs in a straight line wins.
    endings:
      # A run is an unbroken straight line of discs.
      - when: runs(myDiscs).exists(run, size(run) >= 5)
        result: win
        message: Five discs stand in a line.
    examples:
      - name: Five on a diagonal win at once
        from: { black: [a1], white: [b2, c3, d4] }
        moves: [e5]
        then: { winner: black, score: { black: 5, white: 0 } }
      - name: Four are not enough
        from: { black: [a1, g8], white: [b2, c3, h8] }
        moves: [d4]
        then: { turn: white }
