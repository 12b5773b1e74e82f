name: thrifty
title: Thrifty Reversi
description: Each player has eight moves on the edge for the whole game.
extends: standard
rules:
  example.edge-budget: { moves: 8 }
