name: two-discs
title: Two discs
extends: standard
rules:
  rule:two-discs:
    summary: A turn is two placements, but the game's first is one.
    triggers:
      - after: placement
        when: turnMoves == 1 && placed > 1
        do: [{ next: seat }]
    examples:
      - { moves: [f5], then: { turn: white } }
      - { moves: [f5, f4], then: { turn: white } }
      - { moves: [f5, f4, f6], then: { turn: black } }
      - name: With no second placement, the turn ends by itself
        from: { black: [a1, b8], white: [b1, a8], placed: 9 }
        moves: [c1]
        then: { turn: white }
