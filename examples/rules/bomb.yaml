name: bomb
title: Bomb
extends: standard
rules:
  rule:bomb:
    summary: Once a game, a player who could place may blow up one of their discs instead, with all the discs around it.
    state:
      bombs: { per: seat, initial: 1, label: Bombs left }
    actions:
      bomb:
        # `canPlace` keeps the bomb a choice: a player with no placement passes.
        when: bombs > 0 && placed >= 10 && canPlace
        on: myDiscs
        do:
          # The disc and all around it, but holes stay holes.
          - { set: '(neighbours(square) + [square]).filter(s, at(s) != hole)', to: empty }
          - { remember: bombs, value: bombs - 1 }
        message: You have one bomb, for a disc of your own, once ten discs have been placed.
    examples:
      - name: A bomb on a1 clears that disc and its neighbour
        from: { black: [a1, d4], white: [b2, d5, e5], placed: 10 }
        moves: [bomb a1]
        then: { empty: [a1, b2], turn: white }
      - name: No bomb before ten discs have been placed
        moves: [bomb e4]
        refused: ten discs
