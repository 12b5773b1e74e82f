name: treachery
title: Treachery
description: After ten discs, each player may once bribe an inner disc instead of placing.
extends: standard
rules:
  example.turncoat: { from: 10 }
