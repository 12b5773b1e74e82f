name: gravity
title: Gravity
extends: standard
rules:
  rule:gravity:
    summary: Discs go in the bottom row, or right above a square that is not empty. They need not outflank.
    let:
      supported: row == rows || at(offset(square, 1, 0)) != empty
    allow: supported
    bans:
      - { when: '!supported', message: A disc needs something under it. }
    examples:
      - then: { legalMoves: [d3, e3, a8, b8, c8, d8, e8, f8, g8, h8] }
      - { moves: [a8, a7], then: { black: [a8], white: [a7] } }
      - { moves: [d3], then: { black: [d3, d4] } }
      - { moves: [f5], refused: something under it }
