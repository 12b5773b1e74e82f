# One file, so that one command publishes it. Once the three cards are published, `extends: [acrobat, porter, warden]`
# can take the place of their copies here.
name: guild
title: The guild
description: The players draft from three new cards and three gods.
extends: santorini
rules:
  god-draft:
    pool: [rule:acrobat, rule:porter, rule:warden, apollo, demeter, pan]

  rule:acrobat:
    summary: Once a game, may leap from the ground straight up to level 2.
    state:
      leaps: { initial: 1, label: Leaps left }
    actions:
      step:
        when: leaps > 0
        to: neighbours(space).filter(s, height(space) == 0 && height(s) == 2)
        do: [{ remember: leaps, value: leaps - 1 }]

  rule:porter:
    summary: After building, may carry a block from one empty space beside the builder to a lower one.
    turn: [{ must: step }, { must: build }, { may: carry }]
    actions:
      carry:
        on: emptyAround(worker)
        to: emptyAround(worker).filter(s, height(s) < height(space))
        do: [{ lower: space }, { build: target }]
    ensures:
      blocks-kept:
        description: Carrying neither adds a block nor loses one.
        holds: action != "carry" || height(space) + height(target) == before(height(space) + height(target))

  rule:warden:
    summary: An enemy cannot step up onto a space that is beside both of your workers.
    bans:
      - of: step
        whose: enemy
        when: rise > 0 && size(myWorkers.filter(w, beside(w, target))) == 2
        message: The Warden's workers are both beside that space, so you cannot step up onto it.
