name: random-holes
title: Random holes
extends: standard
rules:
  rule:random-holes:
    summary: Each game starts with six holes in other places, none of them next to a disc.
    let:
      # The empty squares with no disc beside them.
      clear: emptySquares.filter(s, neighbours(s).all(n, at(n) in [empty, hole]))
    triggers:
      - after: start
        do: [{ set: 'pick(clear, 6)', to: hole }]
    examples:
      - name: Six holes, and the usual first moves
        seed: 1
        then: { holds: count(hole) == 6, legalMoves: [d3, c4, f5, e6] }
      - name: Another game has six other holes
        seed: 2
        then: { holds: count(hole) == 6 && mine == 2 }
