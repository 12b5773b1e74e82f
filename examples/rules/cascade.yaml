name: cascade
title: Cascade
extends: standard
rules:
  rule:cascade:
    summary: Each disc that has just flipped outflanks as if it had been placed, wave after wave.
    triggers:
      - after: placement
        repeat: 64
        do:
          # `wave` is the squares that changed last, and `flipsAt(s)` is what a disc on `s` outflanks.
          - set: flatten(wave.filter(s, at(s) == seat).map(s, flipsAt(s)))
            to: seat
    examples:
      - name: c1 flips b1, which flips b2, which flips c2
        from: { black: [a1, b3, d2], white: [b1, b2, c2, h8] }
        moves: [c1]
        then: { black: [b1, b2, c2] }
