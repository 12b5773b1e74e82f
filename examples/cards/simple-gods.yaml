# The ten simple gods, written as data. Each plays exactly as the built-in god of its name.
name: simple-gods
title: The simple gods as data
extends: santorini
rules:
  god-draft:
    pool:
      - rule:apollo
      - rule:artemis
      - rule:athena
      - rule:atlas
      - rule:demeter
      - rule:hephaestus
      - rule:hermes
      - rule:minotaur
      - rule:pan
      - rule:prometheus

  rule:apollo:
    summary: May step onto an enemy, who is forced to the space that he left.
    actions:
      # `push` says where the enemy goes, and `space` is where the worker came from.
      step: { push: space }
    examples:
      - name: Blue and White change places
        from: { white: [b2] }
        moves: [move a1 b2]
        then: { blue: [b2], white: [a1] }

  rule:artemis:
    summary: May take a second step with the same worker, but not back to where it started.
    turn: [{ must: step }, { may: step }, { must: build }]
    bans:
      - { of: step, when: target == startedOn }
    examples:
      - name: Two steps take the worker from a1 to c3
        moves: [move a1 b2, move b2 c3]
        then: { blue: [c3] }

  rule:athena:
    summary: After a turn in which she climbed, opponents cannot step up on their next turn.
    state:
      rose: { initial: false, label: Climbed }
    triggers:
      - { after: turn, do: [{ remember: rose, value: climbed }] }
    bans:
      - { of: step, whose: enemy, when: rose && rise > 0 }
    examples:
      - name: Blue has climbed, so White cannot
        from: { heights: { b2: 1, d4: 1 } }
        moves: [move a1 b2, build a1, move e5 d4]
        refused: true

  rule:atlas:
    summary: May build a dome at any height.
    actions:
      dome: { on: emptyAround(worker) }
    examples:
      - name: A dome on the ground
        moves: [move a1 b2, dome c3]
        then: { domes: [c3] }

  rule:demeter:
    summary: May build a second time, on another space.
    turn: [{ must: step }, { must: build }, { may: build }]
    bans:
      - { of: build, when: space in built }
    examples:
      - name: Two blocks, on two spaces
        moves: [move a1 b2, build b3, build c2]
        then: { heights: { b3: 1, c2: 1 }, turn: white }

  rule:hephaestus:
    summary: May put a second block on top of the first, but never a dome.
    turn: [{ must: step }, { must: build }, { may: build }]
    bans:
      - of: build
        # The second build is no dome, and goes where the first did.
        when: phase == "second-build" && (action == "dome" || !(space in built))
    examples:
      - name: Two blocks on one space
        moves: [move a1 b2, build c3, build c3]
        then: { heights: { c3: 2 }, turn: white }

  rule:hermes:
    summary: Instead of a usual turn, both workers may take any number of level steps, or none, and then either builds.
    let:
      stayedLevel: '!climbed && !descended'
    turn:
      - may: step
      - { may: step, name: level-steps, when: stepped && stayedLevel, by: myWorkers, level: true, times: any }
      # After level steps either worker builds, and otherwise the one that stepped.
      - { must: build, by: 'stayedLevel ? myWorkers : [worker]' }
    examples:
      - name: Three level steps in one turn
        moves: [move a1 b1, move b1 c1, move c1 d2]
        then: { blue: [d2], turn: blue }

  rule:minotaur:
    summary: May step onto an enemy if the next space in that line is free. The enemy is forced there, at any height.
    actions:
      # `beyond` is the next space on the line from `space` through `target`.
      step: { push: 'beyond(space, target)' }
    examples:
      - name: White is forced back from b2 to c3
        from: { white: [b2] }
        moves: [move a1 b2]
        then: { blue: [b2], white: [c3] }

  rule:pan:
    summary: Also wins by stepping down two or more levels.
    endings:
      - { after: step, when: rise <= -2, result: win }
    examples:
      - name: A step from level 2 to the ground wins
        from: { heights: { a1: 2 } }
        moves: [move a1 a2]
        then: { winner: blue }

  rule:prometheus:
    summary: May build before stepping. That worker then steps without climbing, and builds again.
    turn: [{ may: build, name: early-build }, { must: step }, { must: build }]
    bans:
      - of: step
        # After an early build: no climb, and only a worker beside the block may step.
        when: size(built) > 0 && (rise > 0 || !beside(space, built))
        message: The worker that built must be the one to step, and cannot climb.
    examples:
      - name: A block before the step, and another after it
        moves: [build a2, move a1 b2, build c3]
        then: { heights: { a2: 1, c3: 1 }, turn: white }
