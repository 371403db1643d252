// Fits each slide's content to its room, and steps through the slides. The address holds the place,
// as #3 for the third slide and #3.2 for two steps further.
"use strict";
{
  const [WIDTH, HEIGHT] = [1280, 720];
  const SWIPE = 50; // pixels
  const LONE_FIGURE_ZOOM = 1.5; // at most
  let slides = [];
  let place = { slide: 0, step: 0 };

  // Shrinking leaves a longer line, so the largest size that fits has to be searched for.
  const fit = (slide) => {
    const room = slide.querySelector(".room");
    const content = room.firstElementChild;
    const fits = (zoom) => {
      content.style.zoom = zoom;
      return room.scrollHeight <= room.clientHeight + 1 && room.scrollWidth <= room.clientWidth + 1;
    };
    let [low, high] = [0.05, content.querySelector(":scope > figure:only-child, :scope > figure:first-child + .notes:last-child") ? LONE_FIGURE_ZOOM : 1];
    for (let zoom = high; high - low > 0.01; zoom = (low + high) / 2) {
      [low, high] = fits(zoom) ? [zoom, high] : [low, zoom];
    }
    fits(low);
  };

  // Each step is a list of the elements that it shows.
  const findSteps = (slide) => {
    const steps = [[]];
    for (const block of slide.querySelector(".content").children) {
      if (block.matches(".pause")) {
        steps.push([]);
      }
      const mark = block.matches(".slide-note") && slide.querySelector(`a[href="#${CSS.escape(block.id)}"]`);
      const own = mark ? steps.findLast((step) => step.some((shown) => shown.contains(mark))) : steps.at(-1);
      (own ?? steps[0]).push(block);
      // Answers wait, and so does whatever comes after them.
      const answers = [block, ...block.querySelectorAll("*")].filter((inner) => inner.matches(".solution:not(.notes, .notes *), .answers, .environment :is(ul, ol):has(> li > :checked:disabled, > li > p > :checked:disabled)"));
      for (const answer of answers) {
        steps.push(answer.matches("ul, ol") ? [...answer.querySelectorAll(":checked")] : [answer]);
      }
    }
    return steps;
  };

  const speaker = Object.assign(document.createElement("aside"), { className: "speaker", hidden: true });

  const show = (slideIndex, step) => {
    const index = Math.max(0, Math.min(slideIndex, slides.length - 1));
    const { element, steps } = slides[index];
    place = { slide: index, step: Math.max(0, Math.min(step, steps.length - 1)) };
    slides.forEach((slide) => {
      slide.element.classList.toggle("current", slide.element === element);
      slide.element.inert = slide.element !== element;
    });
    steps.forEach((shown, i) => {
      for (const part of shown) {
        if (part.matches("input")) {
          part.checked = i <= place.step;
        } else {
          part.classList.toggle("waiting", i > place.step);
        }
      }
    });
    speaker.replaceChildren(...[...element.querySelectorAll(".notes > *")].map((note) => note.cloneNode(true)));
    history.replaceState(null, "", `#${index + 1}${place.step > 0 ? `.${place.step}` : ""}`);
  };

  const forward = () => {
    if (place.step + 1 < slides[place.slide].steps.length) {
      show(place.slide, place.step + 1);
    } else if (place.slide + 1 < slides.length) {
      show(place.slide + 1, 0);
    }
  };
  const back = () => (place.step > 0 || place.slide === 0 ? show(place.slide, place.step - 1) : show(place.slide - 1, Infinity));

  const followAddress = () => {
    const [, number, step] = location.hash.match(/^#(\d+)(?:\.(\d+))?$/) ?? [];
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const index = slides.findIndex(({ element }) => element.contains(target));
    if (number || index < 0) {
      show(number ? number - 1 : place.slide, Number(step ?? 0));
    } else {
      show(index, slides[index].steps.findLastIndex((shown) => shown.some((part) => part.contains(target))));
    }
  };

  const keys = {
    ArrowRight: forward, ArrowDown: forward, PageDown: forward, " ": forward, Enter: forward,
    ArrowLeft: back, ArrowUp: back, PageUp: back, Backspace: back,
    Home: () => show(0, 0),
    End: () => show(Infinity, 0),
    f: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
    n: () => (speaker.hidden = !speaker.hidden),
  };

  const listen = () => {
    window.addEventListener("hashchange", followAddress);
    document.addEventListener("keydown", (event) => {
      const isForControl = event.target.closest("select") ? !event.key.startsWith("Page") : event.target.closest("button, a, summary") && [" ", "Enter"].includes(event.key);
      const act = keys[event.key] ?? keys[event.key.toLowerCase()];
      if (act && !isForControl && !event.defaultPrevented && !event.ctrlKey && !event.altKey && !event.metaKey) {
        event.preventDefault();
        act();
      }
    });
    // A control that a pointer has used gives the keys back to the slides.
    document.addEventListener("click", (event) => event.detail > 0 && event.target.closest("button")?.blur());
    document.addEventListener("change", (event) => event.target.matches(":hover") && event.target.blur());
    let pressed;
    document.addEventListener("pointerdown", (event) => (pressed = event.pointerType === "touch" && event));
    // A swipe turns the slide, and so does a tap: back on the left third, and on elsewhere.
    document.addEventListener("pointerup", (event) => {
      const distance = pressed ? event.clientX - pressed.clientX : 0;
      if (Math.abs(distance) > SWIPE) {
        (distance < 0 ? forward : back)();
      } else if (pressed && !pressed.target.closest("a, button, select, summary, .game, .speaker")) {
        (event.clientX < innerWidth / 3 ? back : forward)();
      }
    });
  };

  const scale = () => document.documentElement.style.setProperty("--scale", Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));

  document.addEventListener("DOMContentLoaded", () => {
    const elements = [...document.querySelectorAll(".slide")];
    const fitAll = () => elements.forEach(fit);
    window.addEventListener("load", () => document.fonts.ready.then(fitAll));
    window.addEventListener("beforeprint", fitAll);
    if (document.querySelector('meta[name="sprig-printing"]') || elements.length === 0) {
      return;
    }
    slides = elements.map((element) => ({ element, steps: findSteps(element) }));
    document.documentElement.classList.add("stepping");
    document.body.append(speaker);
    // A game's cards come and go.
    const observer = new MutationObserver((changes) => fit(changes[0].target.closest(".slide")));
    document.querySelectorAll(".game-status").forEach((status) => observer.observe(status, { childList: true }));
    window.addEventListener("resize", scale);
    scale();
    listen();
    followAddress();
  });
}
