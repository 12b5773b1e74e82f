name: biggest-group
title: Biggest group
extends: standard
rules:
  rule:biggest-group:
    summary: Only your biggest group of discs counts. Discs are joined by their sides.
    # The size of each group, and then the largest of those.
    score: max(groups(myDiscs).map(group, size(group)))
    examples:
      - name: A group of three beats a group of two, and lone discs add nothing
        from: { black: [a1, a8, h8, h1], white: [b1, e4, e5] }
        moves: [c1]
        then: { winner: black, score: { black: 3, white: 2 } }
