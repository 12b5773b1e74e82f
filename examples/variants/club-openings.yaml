name: club-openings
title: Club openings
description: Tournament scoring, from one of five openings drawn for each game.
extends: tournament
rules:
  opening-list:
    lines:
      - f5d6c3d3c4
      - f5d6c5f4e3
      - f5f6e6f4e3
      - f5f6e6f4c3
      - f5f6e6f4g5
options: []
