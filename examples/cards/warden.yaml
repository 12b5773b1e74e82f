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
        when: rise > 0 && size(myWorkers.filter(w, beside(w, target))) == 2
        message: The Warden's workers are both beside that space, so you cannot step up onto it.
    examples:
      - from: { heights: { d4: 1 }, blue: [c3, c5], turn: white }
        moves: [move e5 d4]
        refused: both beside that space
      - from: { heights: { d4: 1 }, blue: [c3, a5], turn: white }
        moves: [move e5 d4]
        then: { white: [d4] }
