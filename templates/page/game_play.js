// The state of a playable figure, and its perfect opponent. It knows no rules: sprig has listed each
// part's moves, and what tells who wins. A position is a list of items, and an item is a node's
// number, or the list that a part has split into.
"use strict";
window.sprigPlay = (data) => {
  const leaves = (item, path = []) =>
    Array.isArray(item) ? item.flatMap((inner, i) => leaves(inner, [...path, i])) : [{ node: item, path }];

  const replaced = (item, [first, ...rest], results) =>
    first === undefined ? results : item.map((inner, i) => (i === first ? replaced(inner, rest, results) : inner));

  const add = (first, second) => (data.sums ? data.sums[`${first},${second}`] : first ^ second);
  const value = (item) => {
    if (!Array.isArray(item)) {
      return data.nodes[item].value;
    }
    return item.length > 0 ? item.map(value).reduce(add) : 0;
  };

  const outcome = (position) => {
    if (data.outcomes) {
      const nodes = leaves(position).map(({ node }) => node);
      return data.outcomes[JSON.stringify(nodes.sort((first, second) => first - second))];
    }
    if (data.values) {
      return data.values[value(position)][0];
    }
    return value(position) === 0 ? "P" : "N";
  };

  // Players are 0 for Left and 1 for Right.
  const moves = (position, player) =>
    leaves(position).flatMap(({ node, path }) => {
      const lists = data.nodes[node].moves;
      return (lists[player] ?? lists[0]).map(([words, results, changes, picks]) => {
        const after = replaced(position, path, results.length === 1 ? results[0] : results);
        return { node, path, words: data.texts[words], results, changes, picks, after };
      });
    });

  const wins = (move, player) => ["P", "LR"[player]].includes(outcome(move.after));

  // When it is lost, it leaves the reader the most room for a mistake.
  const reply = (position, player) => {
    const all = moves(position, player);
    const winning = all.filter((move) => wins(move, player));
    if (winning.length > 0) {
      return winning[Math.floor(Math.random() * winning.length)];
    }
    const mistakes = all.map((move) => moves(move.after, 1 - player).filter((answer) => !wins(answer, 1 - player)).length);
    return all[mistakes.indexOf(Math.max(...mistakes))];
  };

  return { leaves, value, moves, wins, reply };
};
