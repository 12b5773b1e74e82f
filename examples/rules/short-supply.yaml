name: short-supply
title: Short supply
extends: standard
rules:
  rule:short-supply:
    summary: Each player has 24 discs to place.
    state:
      discsLeft: { per: seat, initial: 24, label: Discs in hand }
    bans:
      - { when: discsLeft == 0, message: You have no discs left. }
    triggers:
      - after: placement
        do: [{ remember: discsLeft, value: discsLeft - 1 }]
    ensures:
      never-in-debt: { description: Nobody places more discs than they have., holds: discsLeft >= 0 }
    examples:
      - name: Black places its last disc, and White has none, so the game ends
        from: { state: { discsLeft: { black: 1, white: 0 } } }
        moves: [f5]
        then: { winner: black }
      - name: Each placement uses one disc
        moves: [f5]
        then: { state: { discsLeft: { black: 23, white: 24 } } }
