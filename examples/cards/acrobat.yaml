name: acrobat
title: Acrobat
extends: santorini
rules:
  rule:acrobat:
    summary: Once a game, may leap from the ground straight up to level 2.
    seat: blue
    state:
      leaps: { initial: 1 }
    actions:
      step:
        when: leaps > 0
        to: neighbours(space).filter(s, height(space) == 0 && height(s) == 2)
        do: [{ remember: leaps, value: leaps - 1 }]
    examples:
      - from: { heights: { b2: 2 } }
        moves: [move a1 b2]
        then: { blue: [b2], state: { leaps: 0 } }
      - { moves: [move a1 b2], then: { state: { leaps: 1 } } }
      - from: { heights: { b2: 2 }, state: { leaps: 0 } }
        moves: [move a1 b2]
        refused: true
