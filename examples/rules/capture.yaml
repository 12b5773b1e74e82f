name: capture
title: Capture
extends: standard
rules:
  rule:capture:
    summary: Discs go on any empty square, and outflanked discs leave the board. Capture ten to win.
    state:
      captured: { per: seat, initial: 0, label: Captures }
    allow: true
    flipTo: empty
    triggers:
      - after: placement
        # `flips` is the number of discs that the placement outflanked.
        do: [{ remember: captured, value: captured + flips }]
    endings:
      - { when: captured >= 10, result: win, message: Ten discs were captured. }
    score: captured
    examples:
      - name: The outflanked disc leaves the board, and counts as captured
        moves: [f5]
        then: { empty: [e5], state: { captured: { black: 1, white: 0 } } }
      - name: A disc may go where it outflanks nothing
        moves: [a1]
        then: { black: [a1] }
      - name: The tenth capture wins
        from: { state: { captured: { black: 9 } } }
        moves: [f5]
        then: { winner: black, score: { black: 10, white: 0 } }
