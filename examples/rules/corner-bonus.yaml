name: corner-bonus
title: Corner bonus
extends: standard
rules:
  rule:corner-bonus:
    summary: After placing in a corner, the mover goes again if it can place.
    triggers:
      - after: placement
        when: isCorner
        do: [{ next: seat }]
    examples:
      - { moves: [f5], then: { turn: white } }
      - from: { black: [c1, d4], white: [b1, d5] }
        moves: [a1]
        then: { turn: black, legalMoves: [d6] }
