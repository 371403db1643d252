// Puts a game in the place of each playable figure's picture.
"use strict";
{
  const ZOOM = 1.7; // of the pictures, so that a counter is large enough to point at
  const CARD_ZOOM = 0.6;
  const PAUSE = 450; // milliseconds before the opponent shows its move, and again before it makes it
  const [AS_TEXT, ON_GROUND, FROM_TOP] = [0, 1, 2];
  const TAB = 14; // the room for those of rows and columns

  const element = (tag, className, ...children) => {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  };

  const start = (holder) => {
    const data = JSON.parse(holder.textContent);
    const play = window.sprigPlay(data);
    const { nodes, texts, words, you } = data;
    const say = (key, text) => words[key].replace("{1}", () => text);
    const nameOf = (item) => play.leaves(item).map(({ node }) => nodes[node].name).join(" + ") || "0";
    const describe = (move) => [move.words, say("to", nameOf(move.after))].filter(Boolean).join(", ");

    const stage = element("div", "game-stage");
    const status = element("p", "game-status");
    const choices = element("div", "game-choices");
    const [undo, restart, hint] = ["undo", "restart", "hint"].map((key) => element("button", `game-${key}`, words[key]));
    const starter = element("select", "game-starter", new Option(words.youStart), new Option(words.sprigStarts));
    const controls = element("div", "game-controls", undo, restart, ...(data.hasHints ? [hint] : []), starter);
    const game = element("div", "game", stage, status, choices, controls);
    stage.setAttribute("role", "img");
    status.setAttribute("role", "status");
    choices.setAttribute("role", "group");
    choices.ariaLabel = words.moves;
    starter.ariaLabel = words.whoStarts;
    stage.classList.toggle("grounded", data.start.some((node) => nodes[node].place === ON_GROUND));

    let position, history, offered, pictures, message, timer, armed;
    let keepsFocus = false;

    const shape = (className, index) =>
      `<path class="${className}${texts[index].endsWith("Z") ? "" : " line"}" data-spot="${index}" d="${texts[index]}"/>`;

    const draw = (number, zoom, margin = 0) => {
      const { size, lines } = nodes[number];
      const [width, height] = size.map((length) => length + 2 * margin);
      const wrapper = document.createElement("div");
      wrapper.innerHTML = `<svg width="${width * zoom}" height="${height * zoom}" viewBox="${-margin} ${-margin} ${width} ${height}"
        fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="STIX, serif" font-style="normal"
        >${lines.map((line) => texts[line]).join("")}<g class="marks"></g><g class="spots"></g></svg>`;
      return wrapper.firstChild;
    };

    const mark = (picture, spots, className = "") =>
      picture.querySelector(".marks").insertAdjacentHTML("beforeend", spots.map((spot) => shape(`game-mark ${className}`, spot)).join(""));

    const preview = (moves, className = moves.length > 1 ? "faint" : "") => {
      stage.querySelectorAll(".game-mark:not(.hinted)").forEach((shown) => shown.remove());
      for (const [path, picture] of pictures) {
        const own = moves.filter((move) => String(move.path) === path);
        mark(picture, [...new Set(own.flatMap((move) => move.changes))], className);
      }
    };

    const hasTabs = (node) => nodes[node].moves[0].some(([, , changes, picks]) => picks.some((spot) => !changes.includes(spot)));

    // Each part keeps the room that it started with, so that nothing jumps.
    const drawStage = () => {
      pictures = new Map();
      const parts = position.map((item, i) => {
        const first = nodes[data.start[i]];
        const zoom = first.place === AS_TEXT ? 1.2 : ZOOM;
        const margin = hasTabs(data.start[i]) ? TAB : 2;
        const part = element("div", `game-part${first.place === FROM_TOP ? " from-top" : ""}`);
        part.style.minWidth = `min(100%, ${(first.size[0] + 2 * margin) * zoom}px)`;
        part.style.minHeight = `${(first.size[1] + 2 * margin) * zoom}px`;
        for (const { node, path } of play.leaves(item, [i])) {
          pictures.set(String(path), part.appendChild(draw(node, zoom, margin)));
        }
        part.append(...(part.firstChild ? [] : [element("span", "game-empty", "∅")]));
        const isNamed = data.hasNames && first.place !== AS_TEXT;
        return isNamed ? element("div", "game-named", part, element("small", "", nameOf(item))) : part;
      });
      stage.replaceChildren(...parts.flatMap((part, i) => (i > 0 ? [element("span", "game-plus", "+"), part] : [part])));
      stage.ariaLabel = game.dataset.position = nameOf(position);
    };

    const addSpots = () => {
      for (const [path, picture] of pictures) {
        const own = offered.filter((move) => String(move.path) === path);
        const changed = new Set(own.flatMap((move) => move.changes));
        const layer = picture.querySelector(".spots");
        layer.dataset.path = path;
        layer.innerHTML = [...new Set(own.flatMap((move) => move.picks))].map((spot) => shape("game-spot", spot)).join("");
        for (const tab of [...layer.children].filter((spot) => !changed.has(Number(spot.dataset.spot)))) {
          const { x, y, width, height } = tab.getBBox();
          const arrow = x < 0 ? `M${x + width - 3} ${y + height / 2}l-6 -4v8Z` : `M${x + width / 2} ${y + height - 3}l-4 -6h8Z`;
          layer.insertAdjacentHTML("beforeend", `<path class="game-tab" d="${arrow}"/>`);
        }
      }
    };

    // Shows the cards of these moves, and of all that cannot be pointed at.
    const showCards = (moves) => {
      for (const move of offered) {
        const isShown = moves.includes(move) || move.picks.length === 0;
        move.button.classList.toggle("shown", isShown);
        if (isShown && !move.button.firstChild) {
          const small = (node) => draw(node, nodes[node].place === AS_TEXT ? 0.9 : CARD_ZOOM, 1);
          const before = small(move.node);
          mark(before, move.changes);
          const after = move.results.flatMap((node, i) => (i > 0 ? ["+", small(node)] : [small(node)]));
          move.button.append(before, "→", ...(after.length > 0 ? after : ["∅"]));
        }
      }
    };

    const tell = (...sentences) => (status.textContent = sentences.filter(Boolean).join(" "));

    const finish = (isYourTurn, news) => {
      const youWin = isYourTurn === Boolean(data.outcomes);
      game.dataset.state = youWin ? "won" : "lost";
      tell(news, words[isYourTurn ? "youAreStuck" : "sprigIsStuck"], words[youWin ? "youWin" : "youLose"]);
      if (keepsFocus) {
        restart.focus({ preventScroll: true });
      }
    };

    const beginTurn = (next, state) => {
      clearTimeout(timer);
      position = next;
      offered = [];
      armed = undefined;
      choices.replaceChildren();
      drawStage();
      game.dataset.state = state;
      undo.disabled = history.length === 0;
      hint.disabled = true;
    };

    const yourTurn = (next, news) => {
      beginTurn(next, "yours");
      offered = play.moves(position, you);
      if (offered.length === 0) {
        return finish(true, news);
      }
      offered.forEach((move, i) => {
        move.button = Object.assign(element("button", ""), { ariaLabel: describe(move), tabIndex: i > 0 ? -1 : 0 });
        move.button.dataset.to = nameOf(move.after);
        move.button.onclick = () => make(move);
        move.button.onfocus = move.button.onpointerenter = () => preview([move]);
        move.button.onblur = move.button.onpointerleave = () => preview([]);
        choices.append(move.button);
      });
      addSpots();
      showCards([]);
      hint.disabled = false;
      message = tell(news, data.isImpartial ? "" : words[you ? "right" : "left"], data.outcomes && words.misere, words.yourMove);
      if (keepsFocus) {
        offered[0].button.focus({ preventScroll: true });
      }
    };

    const opponentsTurn = (next) => {
      beginTurn(next, "waiting");
      const move = play.reply(position, 1 - you);
      if (!move) {
        return finish(false);
      }
      tell(words.thinking);
      timer = setTimeout(() => {
        preview([move]);
        timer = setTimeout(() => yourTurn(move.after, say("moved", describe(move))), 1.6 * PAUSE);
      }, PAUSE);
    };

    const make = (move) => {
      keepsFocus = choices.matches(":has(:focus-visible)");
      history.push(position);
      opponentsTurn(move.after);
    };

    const begin = () => {
      history = [];
      keepsFocus = false;
      (starter.selectedIndex === 0 ? yourTurn : opponentsTurn)(data.start);
    };

    // Where a piece could cover a square in several ways, the nearest is meant.
    const pointedAt = (event) => {
      const spot = event.target.closest(".game-spot");
      const layer = spot?.parentNode;
      const moves = offered.filter((move) => spot && String(move.path) === layer.dataset.path && move.picks.includes(Number(spot.dataset.spot)));
      if (moves.length < 2 || !nodes[moves[0].node].picksNearest) {
        return moves;
      }
      const distances = moves.map((move) => {
        const boxes = move.picks.map((index) => layer.querySelector(`[data-spot="${index}"]`).getBoundingClientRect());
        const middle = (edge, length) => boxes.reduce((sum, box) => sum + box[edge] + box[length] / 2, 0) / boxes.length;
        return Math.hypot(middle("x", "width") - event.clientX, middle("y", "height") - event.clientY);
      });
      return [moves[distances.indexOf(Math.min(...distances))]];
    };

    stage.onpointermove = (event) => event.pointerType === "touch" || offered.length === 0 || preview(pointedAt(event));
    stage.onpointerleave = (event) => event.pointerType === "touch" || offered.length === 0 || preview([]);
    // A finger cannot point without pressing, so its first tap only shows the move.
    stage.onclick = (event) => {
      const moves = pointedAt(event);
      if (offered.length === 0) {
        return;
      }
      if (moves.length === 1 && (event.pointerType !== "touch" || armed === moves[0])) {
        return make(moves[0]);
      }
      armed = moves.length === 1 ? moves[0] : undefined;
      preview(moves);
      showCards(armed ? [] : moves);
      tell(moves.length === 0 ? message : words[armed ? "tapAgain" : "choose"]);
    };

    choices.onkeydown = (event) => {
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
      if (step) {
        event.preventDefault();
        const at = offered.findIndex((move) => move.button === event.target);
        const next = offered.at((at + step) % offered.length).button;
        [event.target.tabIndex, next.tabIndex] = [-1, 0];
        next.focus();
      }
    };

    hint.onclick = () => {
      const winning = offered.filter((move) => play.wins(move, you));
      const isWon = winning.length > 0;
      stage.querySelectorAll(".hinted").forEach((shown) => shown.remove());
      const isPlain = (move) => move.picks.length > 0 && offered.every((other) => other === move || String(other.path) !== String(move.path) || !other.picks.some((spot) => move.picks.includes(spot)));
      for (const move of winning) {
        move.button.classList.add("hinted");
        move.button.ariaLabel = `${describe(move)} ✓`;
      }
      // Marks would run together, so several moves are shown as cards.
      if (winning.length === 1 && (isPlain(winning[0]) || nodes[winning[0].node].picksNearest)) {
        mark(pictures.get(String(winning[0].path)), winning[0].changes, "hinted");
      } else {
        showCards(winning);
      }
      if (data.isImpartial && !data.outcomes) {
        tell(say(isWon ? "grundyWon" : "grundyLost", play.value(position)));
      } else {
        const value = data.values?.[play.value(position)][1];
        tell(value && say("value", value), words[isWon ? "won" : "lost"]);
      }
    };
    undo.onclick = () => {
      keepsFocus = false;
      yourTurn(history.pop());
    };
    restart.onclick = starter.onchange = begin;
    holder.replaceWith(game);
    begin();
  };

  document.addEventListener("DOMContentLoaded", () => document.querySelectorAll("script.game-data").forEach(start));
}
