name: free-pass
title: Free pass
extends: standard
rules:
  rule:free-pass:
    summary: A player may always pass. Two passes running end the game.
    mayPass: true
    endings:
      # `passes` counts those in a row, so this is one from every seat.
      - { when: passes >= size(seats), result: score, message: Everyone passed in turn. }
    examples:
      - name: Two passes running end the game, and the discs are counted
        moves: [f5, pass, pass]
        then: { winner: black, score: { black: 4, white: 1 } }
      - name: Black passes, though it could place
        moves: [pass]
        then: { turn: white }
      - name: A placement between two passes keeps the game going
        moves: [pass, e3, pass]
        then: { turn: white }
