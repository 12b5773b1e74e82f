name: porter
title: Porter
extends: santorini
rules:
  rule:porter:
    summary: After building, may carry a block from one empty space beside the builder to a lower one.
    seat: blue
    turn: [{ must: step }, { must: build }, { may: carry }]
    actions:
      carry:
        on: emptyAround(worker)
        # `space` is where the block comes from, and `target` is where it goes.
        to: emptyAround(worker).filter(s, height(s) < height(space))
        do: [{ lower: space }, { build: target }]
    ensures:
      blocks-kept:
        description: Carrying neither adds a block nor loses one.
        # Either the move is no carry, or the two heights add up to what they did before.
        holds: action != "carry" || height(space) + height(target) == before(height(space) + height(target))
    examples:
      - name: After building, a block is carried from c3 to a1
        from: { heights: { c3: 2 } }
        moves: [move a1 b2, build a1, carry c3 a1]
        then: { heights: { c3: 1, a1: 2 }, turn: white }
      - name: There is no block to carry from the ground
        moves: [move a1 b2, build a1, carry b1 a1]
        refused: true
