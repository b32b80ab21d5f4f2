// The live table. It holds no rules and no words: the server draws every screen, and each button
// carries the tap that it sends back.
import { Connection } from "./connection.js";

const DOUBLE_TAP = { milliseconds: 400, pixels: 40 };
const MARGIN = 8; // pixels
const LEFT_AT = "gameai-left-at"; // so that the way back from an editor leads to the same form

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

// A reload comes back to the same place, with the line that was half entered.
let view = history.state ?? JSON.parse(sessionStorage.getItem(LEFT_AT)) ?? { place: {} };
sessionStorage.removeItem(LEFT_AT);
let far = {};
let waiting = false;
let queued = []; // the ids of buttons that were tapped while waiting
let lastTouch = null;
let lastPlay = null;

async function send(tap) {
  if (waiting) return;
  waiting = true;
  root.setAttribute("aria-busy", "true");
  const next = await connection.call({ tap, seen: view.seen, since: view.since });
  waiting = false;
  // Quick taps on dice or digits all count, but none reaches into another turn or screen.
  if (!next || tap.send || next.seen !== view.seen || next.screen !== view.screen) queued = [];
  if (next) show(next);
  if (next && tap.send) lastPlay = lastTouch;
  root.setAttribute("aria-busy", "false");
  while (queued.length && !waiting) root.querySelector(withId(queued.shift()))?.click();
  return next;
}

async function refresh() {
  if (!waiting && !(await send({ place: view.place }))) view.place = {}; // perhaps an older gameai's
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
  const leavesPlay = view.screen === "play" && !sameScreen;

  root.innerHTML = next.html;
  document.title = next.title;
  document.documentElement.lang = next.language;
  offline.textContent = next.offline;
  announcer.textContent = movedOn || !sameScreen ? `${next.news} ${next.prompt}` : next.prompt;
  view = { screen: next.screen, place: next.place, seen: next.seen, since: next.since };
  // So the phone's own Back leads to the game, and not off the page.
  history[leavesPlay ? "pushState" : "replaceState"](view, "");

  far = next.board.far ?? {};
  board.set({
    ...next.board,
    onMove: (piece, target) => send({ place: view.place, touched: [piece.key, target.key] }),
    onTap: (thing) => send({ place: view.place, touched: [thing.key] }),
    onPick: picked,
  });
  const story = root.querySelector(".story");
  const fresh = story.querySelector(".start-here");
  if (sameScreen && !movedOn && scrolled !== undefined) story.scrollTop = scrolled;
  else if (fresh) story.scrollTop = fresh.offsetTop - roomAbove(fresh);
  if (hadFocus && !root.contains(document.activeElement)) refocus(sameScreen, focused);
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
  if (event.target.closest("a")) sessionStorage.setItem(LEFT_AT, JSON.stringify(view));
  const button = event.target.closest("button");
  if (!button) return;
  const touch = event.detail ? { x: event.clientX, y: event.clientY, time: event.timeStamp } : null;
  if (isEcho(touch)) return;
  lastTouch = touch;
  const { tap, pick } = button.dataset;
  if (tap && waiting) queued.push(button.dataset.id);
  else if (tap) send(JSON.parse(tap));
  else if ("light" in button.dataset) light(button);
  else if ("turnBoard" in button.dataset) board.turn();
  else if (pick) {
    board.pick(pick);
    picked({ key: pick, on: button.dataset.at });
  }
});

root.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault(); // a held key plays one turn
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") root.querySelector('[data-id="back"], [data-id="close"]')?.click();
});

addEventListener("popstate", ({ state }) => {
  send({ place: state?.seen === view.seen ? state.place : {} });
});

await refresh();
connection.watch();
