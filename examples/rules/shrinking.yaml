name: shrinking
title: Shrinking board
extends: standard
rules:
  rule:shrinking:
    summary: When the 24th disc has been placed, the empty squares of the rim become holes.
    triggers:
      - after: placement
        when: placed == 24
        do:
          - set: rim.filter(s, at(s) == empty)
            to: hole
    examples:
      - name: The 24th disc turns the rim into holes
        from: { placed: 23 }
        moves: [f5]
        then: { hole: [a1, d8, h5], empty: [b2] }
      - name: After the 23rd disc, the rim is still there
        from: { placed: 22 }
        moves: [f5]
        then: { empty: [a1] }
