name: biggest-group
title: Biggest group
extends: standard
rules:
  rule:biggest-group:
    summary: Only your biggest group of discs counts. Discs are joined by their sides.
    score: max(groups(myDiscs).map(group, size(group)))
    examples:
      - from: { black: [a1, a8, h8, h1], white: [b1, e4, e5] }
        moves: [c1]
        then: { winner: black, score: { black: 3, white: 2 } }
