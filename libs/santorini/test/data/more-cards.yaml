# Cards of other kinds than the shipped ones, each with its examples.
rule:wrecker:
  summary: Instead of building, may knock the top block off a space beside the worker.
  turn: [{ must: step }, { must: [build, wreck] }]
  actions:
    wreck:
      on: emptyAround(worker).filter(s, height(s) > 0)
      do: [{ lower: space }]
  examples:
    - from: { heights: { c3: 2 } }
      moves: [move a1 b2, wreck c3]
      then: { heights: { c3: 1 }, turn: white }
    - { moves: [move a1 b2, wreck c3], refused: knock the top block }
rule:pilgrim:
  summary: Also wins by having stepped onto all four corners.
  state:
    visited: { initial: [] }
  triggers:
    - { after: step, when: target in corners, do: [{ remember: visited, value: 'visited + [target]' }] }
  endings:
    - { when: size(visited) == 4, result: win, message: The Pilgrim has been to every corner. }
  examples:
    - from: { blue: [b1], state: { visited: [a5, e5, e1] } }
      moves: [move b1 a1]
      then: { winner: blue }
rule:winter:
  summary: Once a game, may call a frost after building. The enemy cannot build on the rim in their next turn.
  state:
    frosts: { initial: 1 }
    frozen: { initial: false }
  turn: [{ must: step }, { must: build }, { may: frost }]
  actions:
    frost:
      when: frosts > 0
      do: [{ remember: frosts, value: frosts - 1 }, { remember: frozen, value: true }]
  bans:
    - { of: build, whose: enemy, when: frozen && space in rim, message: The rim is frozen. }
  triggers:
    - { after: turn, whose: enemy, do: [{ remember: frozen, value: false }] }
  examples:
    - { moves: [move a1 a2, build a1, frost, move e5 d4, build e5], refused: frozen }
    - moves: [move a1 a2, build a1, frost, move e5 d4, build c3, move a2 a3, build a2]
      then: { turn: white, state: { frozen: false } }
rule:trickster:
  summary: Instead of stepping, may change places with an enemy on the same level. An enemy that steps onto c3 loses.
  turn: [{ must: [step, trade] }, { must: build }]
  actions:
    trade:
      on: myWorkers
      to: theirWorkers.filter(w, height(w) == height(space))
      do: [{ swap: space, with: target }]
  endings:
    - { whose: enemy, when: worker == c3, result: lose, who: opponent }
  examples:
    - { moves: [trade a1 e5, build d4], then: { blue: [e5], white: [a1] } }
    - { from: { white: [d4], turn: white }, moves: [move d4 c3, build c2], then: { winner: blue } }
rule:quake:
  summary: The space that a step leaves gains a block, and the turn has no build. Three domes draw the game.
  turn: [{ must: step, times: 2 }]
  triggers:
    - { after: step, do: [{ build: space }] }
  endings:
    - { whose: both, when: size(domes) >= 3, result: draw }
  examples:
    - { moves: [move a1 a2, move a2 a3], then: { heights: { a1: 1, a2: 1 }, turn: white } }
rule:siren:
  summary: Each step of an enemy must end as near to your workers as it can.
  prefer:
    - { of: step, whose: enemy, most: '-min(myWorkers.map(w, distance(w, target)))' }
  examples:
    - { from: { turn: white }, then: { legalMoves: [move e5 d4] } }
    - { from: { turn: white }, moves: [move e5 e4], refused: as near to your workers }
