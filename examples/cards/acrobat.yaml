name: acrobat
title: Acrobat
extends: santorini
rules:
  rule:acrobat:
    summary: Once a game, may leap from the ground straight up to level 2.
    seat: blue
    state:
      leaps: { initial: 1, label: Leaps left }
    actions:
      step:
        when: leaps > 0
        # `space` is where the worker stands. These steps come on top of the usual ones.
        to: neighbours(space).filter(s, height(space) == 0 && height(s) == 2)
        do: [{ remember: leaps, value: leaps - 1 }]
    examples:
      - name: A leap from the ground to level 2
        from: { heights: { b2: 2 } }
        moves: [move a1 b2]
        then: { blue: [b2], state: { leaps: 0 } }
      - name: A usual step does not use the leap
        moves: [move a1 b2]
        then: { state: { leaps: 1 } }
      - name: There is no second leap
        from: { heights: { b2: 2 }, state: { leaps: 0 } }
        moves: [move a1 b2]
        refused: true
