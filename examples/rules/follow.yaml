name: follow
title: Follow
extends: standard
rules:
  rule:follow:
    summary: If you can place next to the last disc that was placed, you must.
    prefer:
      - when: square in neighbours(lastSquare)
    examples:
      - name: After f5, White must play next to it
        moves: [f5]
        then: { legalMoves: [f4, f6] }
      - name: The first disc may go on any usual square
        then: { legalMoves: [d3, c4, f5, e6] }
      - name: d6 is too far from f5
        moves: [f5, d6]
        refused: next to the last disc
