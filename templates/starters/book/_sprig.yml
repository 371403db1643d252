title: Games with heaps
chapters: [heaps.md, sums.md]
definitions: common.md
smart: true
