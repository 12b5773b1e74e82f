name: armour
title: Armour
extends: standard
rules:
  rule:armour:
    summary: A disc that has flipped three times never flips again.
    state:
      hits: { per: square, initial: 0 }
    flips: flatten(lines).filter(s, hits[s] < 3)
    triggers:
      - after: placement
        do: [{ remember: hits, for: flipped, value: 'hits[it] + 1' }]
    ensures:
      three-at-most:
        description: No disc flips a fourth time.
        holds: flipped.all(s, hits[s] <= 3)
    examples:
      - { moves: [f5, f6], then: { state: { hits: { e5: 2, d4: 0 } } } }
      - from: { state: { hits: { e5: 3 } } }
        then: { legalMoves: [d3, c4] }
