name: longest-line
title: Longest line
extends: standard
rules:
  rule:longest-line:
    summary: Only the longest outflanked line flips, or all that tie for longest.
    let:
      # `lines` holds the outflanked discs, line by line.
      longest: max(lines.map(line, size(line)))
    flips: flatten(lines.filter(line, size(line) == longest))
    examples:
      - name: The line of two flips, and the line of one does not
        from: { black: [d1, a3], white: [b1, c1, a2] }
        moves: [a1]
        then: { black: [b1, c1], white: [a2] }
      - name: Lines of the same length both flip
        from: { black: [c1, a3], white: [b1, a2] }
        moves: [a1]
        then: { black: [b1, a2] }
