name: wall
title: Wall
extends: standard
rules:
  rule:wall:
    summary: Once a game, a player who could place may wall up an empty square instead.
    state:
      walls: { per: seat, initial: 1 }
    actions:
      wall:
        when: walls > 0 && canPlace
        on: emptySquares
        do:
          - { set: square, to: hole }
          - { remember: walls, value: walls - 1 }
    ensures:
      discs-stay:
        description: A wall never covers a disc.
        holds: action != "wall" || before(at(square)) == empty
    examples:
      - { moves: [wall d3], then: { turn: white, hole: [d3] } }
      - { moves: [wall d3, wall c3, wall a1], refused: true }
      - { moves: [wall d4], refused: true }
