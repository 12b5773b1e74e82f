name: greed
title: Greed
extends: standard
rules:
  rule:greed:
    summary: You must flip as many discs as you can, but you may not take your opponent's last disc.
    bans:
      # `afterPlacing` looks at the board as it would be, where `theirs` counts the opponent's discs.
      - when: afterPlacing(square, theirs == 0)
        message: That would leave your opponent with no disc.
    prefer:
      - { most: flips, message: Another placement flips more. }
    examples:
      - name: d8 flips two and c1 only one, so d8 it is
        from: { black: [a1, a8], white: [b1, b8, c8] }
        then: { legalMoves: [d8] }
      - name: White's last disc cannot be taken
        from: { black: [a1, b8], white: [b1] }
        then: { legalMoves: [] }
