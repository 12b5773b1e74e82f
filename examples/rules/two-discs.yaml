name: two-discs
title: Two discs
extends: standard
rules:
  rule:two-discs:
    summary: A turn is two placements, but the game's first is one.
    triggers:
      - after: placement
        # After a turn's first placement, in every turn but the game's first.
        when: turnMoves == 1 && turns > 0
        do: [{ next: seat }]
    examples:
      - name: White places two discs, and then it is Black's turn
        moves: [f5, f4, f6]
        then: { turn: black }
      - name: The first turn is one placement
        moves: [f5]
        then: { turn: white }
      - name: White has placed one disc, and goes on
        moves: [f5, f4]
        then: { turn: white }
      - name: With no second placement, the turn ends by itself
        from: { black: [b1, a6, a8], white: [a1, b6, b8] }
        moves: [c8, c1]
        then: { turn: black }
