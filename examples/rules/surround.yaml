name: surround
title: Surround
extends: standard
rules:
  rule:surround:
    summary: After a placement, a group of other discs that borders the mover's discs all round, away from the rim, flips too.
    let:
      # The opponent's groups that do not touch the rim.
      inland: groups(theirDiscs).filter(group, !group.exists(s, s in rim))
      # Of those, the ones with no empty square at any side.
      trapped: inland.filter(group, group.all(s, sides(s).all(n, at(n) != empty)))
    triggers:
      - after: placement
        do: [{ set: flatten(trapped), to: seat }]
    examples:
      - name: d5 flips d6 as usual, and closes the ring round d4
        from: { black: [d3, c4, e4, d7], white: [d4, d6, a1] }
        moves: [d5]
        then: { black: [d4, d6], white: [a1] }
