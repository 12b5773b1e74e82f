name: wall
title: Wall
extends: standard
rules:
  rule:wall:
    summary: Once a game, a player who could place may wall up an empty square instead.
    state:
      walls: { per: seat, initial: 1, label: Walls left }
    actions:
      wall:
        # `canPlace` keeps the wall a choice: a player with no placement passes.
        when: walls > 0 && canPlace
        on: emptySquares
        do:
          - { set: square, to: hole }
          - { remember: walls, value: walls - 1 }
    ensures:
      discs-stay:
        description: A wall never covers a disc.
        # Either the move is no wall, or its square was empty.
        holds: action != "wall" || before(at(square)) == empty
    examples:
      - name: Black walls up d3
        moves: [wall d3]
        then: { turn: white, hole: [d3] }
      - name: Each player has only one wall
        moves: [wall d3, wall c3, wall a1]
        refused: true
      - name: A wall cannot go on a disc
        moves: [wall d4]
        refused: true
