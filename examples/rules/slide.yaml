name: slide
title: Slide
extends: standard
rules:
  rule:slide:
    summary: Once 12 discs are placed, each player may three times slide a disc one step instead. It outflanks where it lands.
    state:
      slides: { per: seat, initial: 3, label: Slides left }
    actions:
      slide:
        when: slides > 0 && placed >= 12 && canPlace
        on: myDiscs
        # `square` is the disc that slides, and `target` is where it lands.
        to: sides(square).filter(s, at(s) == empty)
        do:
          - { set: square, to: empty }
          - { set: '[target] + flipsAt(target)', to: seat }
          - { remember: slides, value: slides - 1 }
    ensures:
      one-step:
        description: A disc slides one step, onto a square that was empty.
        # Either the move is no slide, or it went one step, to a square that was empty.
        holds: action != "slide" || target in sides(square) && before(at(target)) == empty
    examples:
      - name: c2 slides to c1, and outflanks b1
        from: { black: [a1, c2, d4], white: [b1, d5], placed: 12 }
        moves: [slide c2 c1]
        then: { black: [b1, c1], empty: [c2] }
      - name: A disc cannot slide two steps
        from: { placed: 12 }
        moves: [slide e4 e2]
        refused: true
