name: no-blocks
title: No blocks
extends: standard
rules:
  rule:no-blocks:
    summary: A mover who has a full 3 by 3 block of their own discs, or a block of seven on a hexagon, loses.
    endings:
      # The middle of a block is a disc whose eight neighbours, or six on a hexagon, are all the mover's.
      - when: myDiscs.exists(s, size(neighbours(s)) >= 6 && neighbours(s).all(n, at(n) == seat))
        result: lose
        message: The last move left its player with a full block.
    examples:
      - name: Black fills a block, and loses
        from: { black: [a1, b1, c1, a2, b2, c2, a3], white: [b3] }
        moves: [c3]
        then: { winner: white, score: { black: 9, white: 0 } }
      - name: With one white disc in the block, play goes on
        from: { black: [b1, c1, a2, b2, c2, a3], white: [b3, a1] }
        moves: [c3]
        then: { turn: white }
