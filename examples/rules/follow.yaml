name: follow
title: Follow
extends: standard
rules:
  rule:follow:
    summary: If you can place next to the last disc that was placed, you must.
    prefer:
      - when: square in neighbours(lastSquare)
    examples:
      - then: { legalMoves: [d3, c4, f5, e6] }
      - { moves: [f5], then: { legalMoves: [f4, f6] } }
      - { moves: [f5, d6], refused: next to the last disc }
