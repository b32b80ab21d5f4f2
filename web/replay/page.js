// Every step is already in the page. This only hides and shows, and never writes markup.
(() => {
  const byId = (id) => document.getElementById(id);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const board = new Board(byId("board"));
  const slider = byId("slider");
  const last = Number(slider.max);
  const steps = all(".told");
  // Without its id, a step is not scrolled to by the browser, which would do it before it shows.
  const anchors = steps.map((told) => `#${told.id}`);
  const turns = anchors.map((anchor) => Number(anchor.split("-")[1]));
  for (const told of steps) told.removeAttribute("id");
  // data-at="0-3 7" means steps 0 to 3, and 7.
  const timed = all("[data-at]").map((element) => ({
    element,
    spans: element.dataset.at.split(" ").map((span) => span.split("-").map(Number)),
  }));
  let step = 0;
  let linking;

  function show(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    for (const { element, spans } of timed) {
      const shown = spans.some(([from, to = from]) => from <= step && step <= to);
      element.toggleAttribute("hidden", !shown);
    }
    const told = [...steps[step].querySelectorAll("h2, li")].map((line) => line.textContent.trim());
    slider.value = step;
    slider.setAttribute("aria-valuetext", told[0]);
    byId("spoken").textContent = told.map((text) => text.replace(/\.$/, "")).join(". ");
    byId("back").setAttribute("aria-disabled", step === 0);
    byId("forward").setAttribute("aria-disabled", step === last);
    board.set();
    moveCursor();
    // To the step's start. On a phone the page scrolls under the board, and with more room the
    // story scrolls by itself.
    byId("story").scrollTop = 0;
    scrollTo(0, step ? document.querySelector("main").offsetTop : 0);
  }

  function moveCursor() {
    const across = `${(100 * turns[step]) / (turns[last] || 1)}%`;
    for (const cursor of all(".chart .cursor")) {
      cursor.setAttribute("x1", across);
      cursor.setAttribute("x2", across);
    }
  }

  function go(wanted) {
    show(wanted);
    link();
  }

  function link(again = true) {
    clearTimeout(linking);
    try {
      history.replaceState(null, "", anchors[step]);
    } catch {
      if (again) linking = setTimeout(link, 10_000, false); // Safari limits how often it may change
    }
  }

  function followAddress() {
    if (anchors.includes(location.hash)) show(anchors.indexOf(location.hash));
  }

  slider.addEventListener("input", () => show(Number(slider.value)));
  slider.addEventListener("change", () => link());
  byId("back").addEventListener("click", () => go(step - 1));
  byId("forward").addEventListener("click", () => go(step + 1));
  byId("turn").addEventListener("click", () => board.turn());
  for (const chart of all(".chart")) {
    chart.addEventListener("click", (event) => {
      const { left, width } = chart.getBoundingClientRect();
      const turn = Math.round(((event.clientX - left) / width) * turns[last]);
      go(turns.lastIndexOf(Math.max(0, Math.min(turn, turns[last]))));
    });
  }
  document.addEventListener("click", (event) => {
    const anchor = event.target.closest("a");
    if (!anchor || event.ctrlKey || event.metaKey) return;
    event.preventDefault(); // so the address always names the step
    if (anchors.includes(anchor.hash)) go(anchors.indexOf(anchor.hash));
    else document.querySelector(anchor.hash).scrollIntoView();
  });
  document.addEventListener("keydown", (event) => {
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault(); // or a focused slider would take a second step
    go(wanted);
  });
  for (const type of ["mouseover", "focusin", "click"]) {
    document.addEventListener(type, (event) => {
      board.light(event.target.closest("[data-spots]")?.dataset.spots.split(" ") ?? []);
    });
  }
  addEventListener("hashchange", followAddress);
  // So that the browser never scrolls the focus in under the board.
  new ResizeObserver(([{ target }]) => {
    document.documentElement.style.setProperty("--board-height", `${target.offsetHeight}px`);
  }).observe(byId("board"));

  history.scrollRestoration = "manual";
  document.body.className = "stepping";
  show(0);
  followAddress();
})();
