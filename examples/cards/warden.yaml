name: warden
title: Warden
extends: santorini
rules:
  rule:warden:
    summary: An enemy cannot step up onto a space that is beside both of your workers.
    seat: blue
    bans:
      - of: step
        whose: enemy
        # A step up, to a space that has two of the holder's workers beside it.
        when: rise > 0 && size(myWorkers.filter(w, beside(w, target))) == 2
        message: The Warden's workers are both beside that space, so you cannot step up onto it.
    examples:
      - name: White cannot climb to d4, which is beside both of Blue's workers
        from: { heights: { d4: 1 }, blue: [c3, c5], turn: white }
        moves: [move e5 d4]
        refused: both beside that space
      - name: With only one of them beside it, White can
        from: { heights: { d4: 1 }, blue: [c3, a5], turn: white }
        moves: [move e5 d4]
        then: { white: [d4] }
