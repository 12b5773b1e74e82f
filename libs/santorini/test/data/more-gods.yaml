# Further gods as data, which use the rest of the language.
rule:ares:
  summary: At the end of his turn, may take the top block off a free space beside the worker that did not move.
  turn: [{ must: step }, { must: build }, { may: remove }]
  actions:
    remove:
      on: emptyAround(otherWorker).filter(s, height(s) > 0)
      do: [{ lower: space }]
rule:bia:
  summary: After her step, an enemy on the next space in that line leaves the game.
  let: { ahead: 'beyond(cameFrom, worker)' }
  triggers:
    - { after: moving, when: at(ahead) in opponents, do: [{ remove: ahead }] }
rule:charon:
  summary: Before stepping, may force a neighbouring enemy to the free space opposite. The worker between them moves.
  turn:
    - may: force
    - must: step
      by: myWorkers.filter(w, forcedFrom == nowhere || beyond(forcedFrom, w) == forcedTo)
    - must: build
  actions:
    force:
      on: theirWorkers
      to: myWorkers.map(w, beyond(space, w)).filter(s, at(s) == empty)
      do: [{ force: space, to: target }]
rule:hera:
  summary: An enemy's step onto the rim never wins.
  vetoes: [{ when: target in rim }]
rule:hestia:
  summary: May build a second time, but not on the rim.
  turn: [{ must: step }, { must: build }, { may: build }]
  bans: [{ of: build, when: phase == "second-build" && space in rim }]
rule:hypnus:
  summary: An enemy that starts its turn higher than all its fellows cannot move.
  let: { home: 'space == worker ? startedOn : space' }
  bans:
    - of: step
      whose: enemy
      when: cel.bind(h, height(home), size(atTurnStart(theirWorkers.filter(w, height(w) >= h))) == 1)
rule:medusa:
  summary: At the end of her turn, each lower enemy beside one of her workers becomes a block.
  let: { victims: 'theirWorkers.filter(e, myWorkers.exists(w, beside(w, e) && height(w) > height(e)))' }
  triggers:
    - after: turn
      do:
        - { remember: doomed, value: victims }
        - { remove: doomed }
        - { build: doomed }
  state: { doomed: { initial: [] } }
rule:poseidon:
  summary: If the worker that did not move is on the ground, it may build up to three times.
  turn:
    - must: step
    - must: build
    - { may: build, by: otherWorker, when: height(otherWorker) == 0, times: 3 }
rule:triton:
  summary: After any step onto the rim, may step again.
  turn: [{ must: step }, { may: step, when: worker in rim, times: any }, { must: build }]
