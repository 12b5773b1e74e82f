name: atoll
title: Atoll
description: Two fronts round a lagoon. Discs on the outer shore count double.
extends: standard
rules:
  start-position:
    board:
      - '_......_'
      - '.OX.....'
      - '.XO.....'
      - '...__...'
      - '...__...'
      - '.....OX.'
      - '.....XO.'
      - '_......_'
  score-by:
    expression: 'mine + myEdges'
  auto-pass: {}
options: [starting-player]
