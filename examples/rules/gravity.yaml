name: gravity
title: Gravity
extends: standard
rules:
  rule:gravity:
    summary: Discs go in the bottom row, or right above a square that is not empty. They need not outflank.
    let:
      # In the bottom row, or the square one row down is not empty.
      supported: row == rows || at(offset(square, 1, 0)) != empty
    allow: supported
    bans:
      - { when: '!supported', message: A disc needs something under it. }
    examples:
      - name: Discs go in the bottom row, or on top of others
        then: { legalMoves: [d3, e3, a8, b8, c8, d8, e8, f8, g8, h8] }
      - name: One disc stands on another
        moves: [a8, a7]
        then: { black: [a8], white: [a7] }
      - name: A disc that outflanks still flips
        moves: [d3]
        then: { black: [d3, d4] }
      - name: f5 has nothing under it
        moves: [f5]
        refused: something under it
