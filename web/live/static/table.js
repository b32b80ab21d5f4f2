// The live table. It holds no rules and no words: the server draws every screen, and each button
// carries the tap that it sends back.
import { Connection } from "./connection.js";

const DOUBLE_TAP = { milliseconds: 400, pixels: 40 };
const MARGIN = 8; // pixels

const root = document.getElementById("table");
const offline = document.getElementById("offline");
const announcer = document.getElementById("announcer");
const board = new Board(root);
const connection = new Connection({
  onChange: refresh,
  onState(connected) {
    offline.hidden = connected;
    root.inert = !connected;
  },
});

// A reload comes back to the same screen. What was half entered is with the server.
let view = { trail: [], ...history.state };
let far = {};
let waiting = false;
let queued = []; // taps that were made while waiting
let lastTouch = null;
let lastPlay = null;
let goingBack = false; // the page itself is dropping its entry of the history

async function send(tap) {
  if (waiting) return queued.push(tap);
  waiting = true;
  root.setAttribute("aria-busy", "true");
  const next = await connection.call({ ...tap, trail: view.trail, view: view.id, since: view.since });
  waiting = false;
  // Quick taps on dice or digits all count, but none reaches into another turn or screen.
  if (!next || next.seen !== view.seen || next.screen !== view.screen) queued = [];
  if (next && next.seen !== view.seen) lastPlay = lastTouch;
  if (next) show(next);
  queued = queued.filter(({ pressed }) => !pressed || root.querySelector(withId(pressed)));
  if (queued.length) send(queued.shift());
  else root.setAttribute("aria-busy", "false");
}

async function refresh() {
  if (!waiting) await send({});
}

function withId(id) {
  return `[data-id="${CSS.escape(id)}"]:enabled`;
}

function show(next) {
  const sameScreen = next.screen === view.screen;
  const movedOn = next.seen !== view.seen;
  const focused = document.activeElement.dataset.id;
  const hadFocus = root.contains(document.activeElement);
  const scrolled = root.querySelector(".story")?.scrollTop;

  draw(next.html);
  document.title = next.title;
  document.documentElement.lang = next.language;
  offline.textContent = next.offline;
  announcer.textContent = movedOn || !sameScreen ? `${next.news} ${next.prompt}` : next.prompt;
  view = next;
  remember();

  far = next.board.far ?? {};
  board.set({
    ...next.board,
    onMove: (...things) => touch(things),
    onTap: (thing) => touch([thing]),
    onPaint: next.board.paint ? touch : undefined,
    onPick: picked,
  });
  const story = root.querySelector(".story");
  const fresh = story.querySelector(".start-here");
  if (sameScreen && !movedOn && scrolled !== undefined) story.scrollTop = scrolled;
  else if (fresh) story.scrollTop = fresh.offsetTop - roomAbove(fresh);
  if (hadFocus && !root.contains(document.activeElement)) refocus(sameScreen, focused);
}

function touch(things) {
  send({ touched: things.map((thing) => thing[view.board.by]) });
}

// The box that is being typed in stays in the page, or a phone would put its keyboard away.
function draw(html) {
  const next = document.createElement("div");
  next.innerHTML = html;
  const box = document.activeElement;
  let [kept, twin] = [box, box.matches("input") && next.querySelector(withId(box.dataset.id))];
  const depth = (node) => (node.parentElement && node !== root ? 1 + depth(node.parentElement) : 0);
  if (!twin || depth(twin) !== depth(box)) return root.replaceChildren(...next.childNodes);
  for (; kept !== root; [kept, twin] = [kept.parentElement, twin.parentElement]) {
    const fresh = [...twin.parentElement.childNodes];
    for (const old of [...kept.parentElement.childNodes]) if (old !== kept) old.remove();
    kept.before(...fresh.slice(0, fresh.indexOf(twin)));
    kept.after(...fresh.slice(fresh.indexOf(twin) + 1));
  }
}

// Away from the play screen the history has one entry more, so the phone's Back closes a screen.
function remember() {
  const state = { trail: view.trail, since: view.since, away: view.trail.length > 0 };
  if (goingBack) return;
  if (history.state?.away && !state.away) {
    goingBack = true;
    history.back();
  } else history[state.away && !history.state?.away ? "pushState" : "replaceState"](state, "");
}

// A step's heading stays in sight over its newer lines.
function roomAbove(fresh) {
  return fresh.parentElement.querySelector(":scope > .top")?.offsetHeight ?? MARGIN;
}

function refocus(sameScreen, id) {
  const same = id && withId(id);
  const wanted = sameScreen ? [same, ".primary:enabled", ".dock button:enabled"] : [];
  if (!sameScreen && view.screen === "play") wanted.push(".primary:enabled");
  const found = [...wanted, "h1"].map((selector) => selector && root.querySelector(selector));
  found.find(Boolean).focus({ preventScroll: true });
}

function picked(piece) {
  if (view.board.lights) board.light(view.board.lights[piece?.key] ?? []);
  for (const hex of root.querySelectorAll("[data-hex]")) {
    hex.classList.toggle("far", far[piece?.key]?.includes(hex.dataset.key) ?? false);
  }
  // Pieces that share a hex are smaller than a finger, so each gets a button as well.
  const buttons = [...root.querySelectorAll("[data-pick]")];
  const onHex = buttons.filter((button) => piece && button.dataset.at === piece.on);
  for (const button of buttons) {
    button.hidden = onHex.length < 2 || !onHex.includes(button);
    button.setAttribute("aria-pressed", button.dataset.pick === piece?.key);
  }
}

function light(button) {
  const on = button.getAttribute("aria-pressed") !== "true";
  for (const other of root.querySelectorAll("[data-light]")) {
    other.setAttribute("aria-pressed", on && other === button);
  }
  board.light(on ? JSON.parse(button.dataset.light) : []);
}

// The answer to a tap comes so soon that the second half of a double tap would hit the next screen.
function isEcho(touch) {
  if (!lastPlay || !touch) return false;
  const apart = Math.hypot(touch.x - lastPlay.x, touch.y - lastPlay.y);
  return touch.time - lastPlay.time < DOUBLE_TAP.milliseconds && apart < DOUBLE_TAP.pixels;
}

root.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const touched = event.detail ? { x: event.clientX, y: event.clientY, time: event.timeStamp } : null;
  if (isEcho(touched)) return;
  lastTouch = touched;
  const { id, pick } = button.dataset;
  if ("tap" in button.dataset) send({ pressed: id });
  else if ("light" in button.dataset) light(button);
  else if ("turnBoard" in button.dataset) board.turn();
  else if (pick) {
    board.pick(pick);
    picked({ key: pick, on: button.dataset.at });
  }
});

root.addEventListener("input", ({ target }) => {
  queued = queued.filter(({ pressed }) => pressed !== target.dataset.id);
  send({ pressed: target.dataset.id, typed: target.value });
});

root.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) send({ pressed: "main" });
  if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key plays one turn
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") root.querySelector('[data-id="back"], [data-id="close"]')?.click();
});

addEventListener("popstate", () => {
  const close = !goingBack && root.querySelector(withId("close"));
  goingBack = false;
  if (close) close.click();
  else remember();
});

await refresh();
connection.watch();
