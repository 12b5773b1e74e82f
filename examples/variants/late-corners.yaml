name: late-corners
title: Late corners
description: Nobody takes a corner in the first thirty moves, and the first to hold three wins at once.
extends: standard
rules:
  forbid-when:early-corners:
    expression: 'isCorner && placed < 30'
    message: The corners open after move 30.
  win-when:three-corners:
    expression: 'myCorners >= 3'
