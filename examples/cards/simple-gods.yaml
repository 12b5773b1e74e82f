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
      step: { push: space }

  rule:artemis:
    summary: May take a second step with the same worker, but not back to where it started.
    turn: [{ must: step }, { may: step }, { must: build }]
    bans:
      - { of: step, when: target == startedOn }

  rule:athena:
    summary: After a turn in which she climbed, opponents cannot step up on their next turn.
    state:
      rose: { initial: false }
    triggers:
      - { after: turn, do: [{ remember: rose, value: climbed }] }
    bans:
      - { of: step, whose: enemy, when: rose && rise > 0 }

  rule:atlas:
    summary: May build a dome at any height.
    actions:
      dome: { on: emptyAround(worker) }

  rule:demeter:
    summary: May build a second time, on another space.
    turn: [{ must: step }, { must: build }, { may: build }]
    bans:
      - { of: build, when: space in built }

  rule:hephaestus:
    summary: May put a second block on top of the first, but never a dome.
    turn: [{ must: step }, { must: build }, { may: build }]
    bans:
      - of: build
        when: phase == "second-build" && (action == "dome" || !(space in built))

  rule:hermes:
    summary: Instead of a usual turn, both workers may take any number of level steps, or none, and then either builds.
    let:
      stayedLevel: '!climbed && !descended'
    turn:
      - may: step
      - { may: step, name: level-steps, when: stepped && stayedLevel, by: myWorkers, level: true, times: any }
      - { must: build, by: 'stayedLevel ? myWorkers : [worker]' }

  rule:minotaur:
    summary: May step onto an enemy if the next space in that line is free. The enemy is forced there, at any height.
    actions:
      step: { push: 'beyond(space, target)' }

  rule:pan:
    summary: Also wins by stepping down two or more levels.
    endings:
      - { after: step, when: rise <= -2, result: win }
    examples:
      - { from: { heights: { a1: 2 } }, moves: [move a1 a2], then: { winner: blue } }

  rule:prometheus:
    summary: May build before stepping. That worker then steps without climbing, and builds again.
    turn: [{ may: build, name: early-build }, { must: step }, { must: build }]
    bans:
      - of: step
        when: size(built) > 0 && (rise > 0 || !beside(space, built))
        message: The worker that built must be the one to step, and cannot climb.
