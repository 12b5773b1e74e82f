name: free-pass
title: Free pass
extends: standard
rules:
  rule:free-pass:
    summary: A player may always pass. Two passes running end the game.
    mayPass: true
    endings:
      - { when: passes >= size(seats), result: score, message: Everyone passed in turn. }
    examples:
      - { moves: [pass], then: { turn: white } }
      - { moves: [pass, e3, pass], then: { turn: white } }
      - { moves: [f5, pass, pass], then: { winner: black, score: { black: 4, white: 1 } } }
