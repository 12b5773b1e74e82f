name: corner-bonus
title: Corner bonus
extends: standard
rules:
  rule:corner-bonus:
    summary: After placing in a corner, the mover goes again if it can place.
    triggers:
      - after: placement
        when: isCorner
        # `seat` is the mover.
        do: [{ next: seat }]
    examples:
      - name: Black takes a corner, and goes again
        from: { black: [c1, d4], white: [b1, d5] }
        moves: [a1]
        then: { turn: black, legalMoves: [d6] }
      - name: After any other placement, the turn passes
        moves: [f5]
        then: { turn: white }
