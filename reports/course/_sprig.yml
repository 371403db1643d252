title: Impartial games
subtitle: A short course, with positions to play
chapters: [first-module.md, second-module.md, sums.md]
definitions: common.md
macros:
  '\P': '\mathcal{P}'
  '\N': '\mathcal{N}'
  '\L': '\mathcal{L}'
  '\R': '\mathcal{R}'
