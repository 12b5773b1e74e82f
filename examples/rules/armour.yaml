name: armour
title: Armour
extends: standard
rules:
  rule:armour:
    summary: A disc that has flipped three times never flips again.
    state:
      hits: { per: square, initial: 0, label: Times flipped }
    # `lines` holds the outflanked discs, line by line.
    flips: flatten(lines).filter(s, hits[s] < 3)
    triggers:
      - after: placement
        # `it` is each flipped disc in turn.
        do: [{ remember: hits, for: flipped, value: 'hits[it] + 1' }]
    ensures:
      three-at-most:
        description: No disc flips a fourth time.
        holds: flipped.all(s, hits[s] <= 3)
    examples:
      - name: A disc that has flipped three times cannot be outflanked
        from: { state: { hits: { e5: 3 } } }
        then: { legalMoves: [d3, c4] }
      - name: Each flip of a disc is counted
        moves: [f5, f6]
        then: { state: { hits: { e5: 2, d4: 0 } } }
