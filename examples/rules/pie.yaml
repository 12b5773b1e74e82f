name: pie
title: Pie rule
extends: standard
rules:
  rule:pie:
    summary: When five discs have been placed, White may once swap the colours of all discs instead of placing.
    state:
      swapped: { initial: false, label: Colours swapped }
    actions:
      swap:
        when: placed == 5 && seat == white && !swapped && canPlace
        do:
          # `it` is each disc in turn: white ones become black, and the others white.
          - { set: discs, to: 'at(it) == white ? black : white' }
          - { remember: swapped, value: true }
          - { next: black }
    ensures:
      swaps-once:
        description: The colours are swapped once at most.
        # Either the move is no swap, or there had been none before it.
        holds: action != "swap" || swapped && !before(swapped)
    examples:
      - name: After five discs, White swaps the colours
        moves: [f5, d6, c3, d3, c4, swap]
        then: { turn: black, white: [f5, c3, c4], black: [d3, d6] }
      - name: After three it is too early
        moves: [f5, d6, c3, swap]
        refused: true
