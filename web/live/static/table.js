// The live table. It holds no rules and no words: the server draws every screen, and is told only
// which button was tapped. What is half entered is with the server too.
import { Connection } from "./connection.js";
import { Gate } from "./gate.js";
import { Zoom } from "./zoom.js";

// A second tap on the same spot is ignored for so long, if the first changed what is there.
const ECHO = { pixels: 44, milliseconds: 400, afterNews: 1000 };
const BIG_BUTTON = ".bar:not(.in-hand) .primary:enabled";
const LEGIBLE = 160; // pixels of a board's height

const root = document.getElementById("table");
const offline = document.getElementById("offline");
const announcer = document.getElementById("announcer");
const board = new Board(root);
const gate = new Gate(root, history.state?.read);
const zoom = new Zoom(root);
const connection = new Connection({
  onChange: () => waiting || send({}),
  onState(connected) {
    const changes = offline.hidden !== connected;
    offline.hidden = connected;
    root.inert = !connected;
    if (changes) fit();
  },
});

let view = { trail: history.state?.trail ?? [] };
let waiting = false;
let queued = []; // taps that were made while waiting
let last = null; // the last tap on a button: where, when, on what, and any rest that it brought
let couldMean = null; // the move that the tap on a second piece may have been meant as
let goingBack = false; // the page itself is dropping its entry of the history

// Taps

async function send(tap) {
  if (waiting) return queued.push(tap);
  if (tap.enters) tap = { pressed: root.querySelector(BIG_BUTTON)?.dataset.id };
  waiting = true;
  root.setAttribute("aria-busy", "true");
  const next = await connection.call({ ...tap, trail: view.trail, view: view.id });
  waiting = false;
  // Quick taps on dice or digits all count, but none reaches into another turn or screen.
  if (!next || next.seen !== view.seen || next.screen !== view.screen) queued = [];
  if (next) show(next, "typed" in tap);
  else if (!view.id) view.trail = []; // perhaps it was another version's
  queued = queued.filter(({ pressed, label }) => !label || labelOf(find(pressed)) === label);
  if (queued.length) send(queued.shift());
  else root.setAttribute("aria-busy", "false");
}

function find(id) {
  return root.querySelector(`[data-id="${CSS.escape(id)}"]:enabled`);
}

function labelOf(button) {
  return button && `${button.dataset.id} ${button.innerText}`;
}

function touch(things) {
  if (!gate.holdsBack) send({ touched: things.map((thing) => thing[view.board.by]) });
}

function isEcho(tap) {
  if (!last || Math.hypot(tap.x - last.x, tap.y - last.y) >= ECHO.pixels) return false;
  return tap.time - last.time < (last.rest ?? (tap.label === last.label ? 0 : ECHO.milliseconds));
}

// What the page does by itself, by the id of the button.
const OWN = {
  read_on() {
    gate.readOn();
    rest(ECHO.afterNews);
    remember();
    if (!gate.holdsBack) refocus(true);
  },
  put_here: () => touch(couldMean),
  put_down() {
    board.pick(null);
    picked(null);
  },
  zoom() {
    zoom.toggle();
    fit();
  },
  zoom_in: () => zoom.by(1),
  zoom_out: () => zoom.by(-1),
  turn_board() {
    board.turn();
    fit();
  },
};

root.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const label = labelOf(button);
  const tap = event.detail ? { x: event.clientX, y: event.clientY, time: event.timeStamp, label } : null;
  if (tap && isEcho(tap)) return;
  last = tap;
  const { id, pick } = button.dataset;
  if ("tap" in button.dataset) send({ pressed: id, label });
  else if ("light" in button.dataset) light(button);
  else if (pick) {
    board.pick(pick);
    picked({ key: pick, on: button.dataset.at });
  } else OWN[id]();
});

root.addEventListener("input", ({ target }) => {
  queued = queued.filter(({ pressed }) => pressed !== target.dataset.id);
  send({ pressed: target.dataset.id, typed: target.value });
});

root.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (event.repeat) event.preventDefault(); // a held key plays one turn
  else if (event.target.matches("input")) send({ enters: true });
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape") (find("back") ?? find("close"))?.click();
});

// Drawing

function show(next, wasTyped) {
  const sameScreen = next.screen === view.screen;
  const samePlace = JSON.stringify(next.trail) === JSON.stringify(view.trail);
  const movedOn = next.seen !== view.seen;
  const focused = document.activeElement.dataset.id;
  const hadFocus = root.contains(document.activeElement);
  const scrolled = [...root.querySelectorAll(".story, .inputs")].map((box) => box.scrollTop);
  const unfolded = [...root.querySelectorAll("details")].map((fold) => fold.open);

  draw(next.html, wasTyped);
  document.title = next.title;
  document.documentElement.lang = next.language;
  offline.textContent = next.offline;
  announcer.textContent = movedOn || !sameScreen ? `${next.news} ${next.prompt}` : next.prompt;
  view = next;
  board.set({ ...next.board, onTouch: touch, onPick: picked });
  if (samePlace && !movedOn) {
    root.querySelectorAll("details").forEach((fold, index) => (fold.open = unfolded[index] ?? fold.open));
  }
  // News must be read before the map may cover it.
  if (!sameScreen || next.to_read !== (next.to_read && gate.read)) zoom.close();
  gate.show(next.to_read, next.has_begun);
  zoom.show();
  if (samePlace && !movedOn && !next.to_read) {
    root.querySelectorAll(".story, .inputs").forEach((box, index) => (box.scrollTop = scrolled[index] ?? 0));
  }
  if (movedOn) rest(root.querySelector(".to-do") ? ECHO.afterNews : ECHO.milliseconds);
  if (hadFocus && !root.contains(document.activeElement)) refocus(sameScreen, focused);
  remember();
}

function fit() {
  gate.fit();
  zoom.show();
}

// The big button shows that it is resting, so that no tap on it is lost unnoticed.
function rest(milliseconds) {
  if (!last) return;
  last.rest = milliseconds;
  const button = document.elementFromPoint(last.x, last.y)?.closest(".primary");
  const duration = last.time + milliseconds - performance.now();
  if (duration > 0) button?.animate({ opacity: [0.35, 0.45, 1], offset: [0, 0.85, 1] }, Math.min(duration, milliseconds));
}

// The box that is being typed in stays in the page as it is, however the server spells its text.
// Or the caret would jump, and a phone would put its keyboard away.
function draw(html, wasTyped) {
  const next = document.createElement("div");
  next.innerHTML = html;
  let kept = document.activeElement;
  let twin = kept.matches("input") && next.querySelector(`input[data-id="${CSS.escape(kept.dataset.id)}"]`);
  const depth = (node) => (node === root || node === next ? 0 : 1 + depth(node.parentElement));
  const isTyping = wasTyped || queued.length || twin?.value === kept.value;
  if (!twin || !isTyping || depth(twin) !== depth(kept)) return root.replaceChildren(...next.childNodes);
  for (; kept !== root; [kept, twin] = [kept.parentElement, twin.parentElement]) {
    const fresh = [...twin.parentElement.childNodes];
    for (const old of [...kept.parentElement.childNodes]) if (old !== kept) old.remove();
    kept.before(...fresh.slice(0, fresh.indexOf(twin)));
    kept.after(...fresh.slice(fresh.indexOf(twin) + 1));
  }
}

function refocus(sameScreen, id) {
  const stays = sameScreen || view.screen === "play";
  const wanted = [sameScreen && id && find(id), ...(stays ? root.querySelectorAll(".primary:enabled, .dock button:enabled") : [])];
  const shown = wanted.filter((button) => button && button.offsetParent);
  const found = shown.find((button) => button.dataset.id === id) ?? shown.find((button) => button.matches(".primary"));
  (found ?? shown[0] ?? root.querySelector("h1")).focus({ preventScroll: true });
}

function picked(piece, move) {
  if (gate.holdsBack) return board.pick(null);
  const { far, lights } = view.board;
  if (lights) board.light(lights[piece?.key] ?? []);
  for (const hex of root.querySelectorAll("[data-hex]")) {
    hex.classList.toggle("far", far?.[piece?.key]?.includes(hex.dataset.key) ?? false);
  }
  // Pieces that share a hex are smaller than a finger, so each gets a button as well.
  const buttons = [...root.querySelectorAll("[data-pick]")];
  const onHex = buttons.filter((button) => piece && button.dataset.at === piece.on);
  for (const button of buttons) {
    button.hidden = onHex.length < 2 || !onHex.includes(button);
    button.setAttribute("aria-pressed", button.dataset.pick === piece?.key);
  }
  // While a piece is in hand, nothing can be played without it.
  couldMean = move;
  const inHand = root.querySelector(".in-hand");
  inHand?.closest(".dock").classList.toggle("holding", Boolean(piece));
  for (const button of inHand?.querySelectorAll(".primary") ?? []) button.hidden = button.disabled === Boolean(move);
  const first = move && buttons.find((button) => button.dataset.pick === move[0].key);
  inHand?.querySelector("i").replaceChildren(...(first?.cloneNode(true).childNodes ?? []));
  if (piece && !board.dragging) gate.turnToTheBoard();
}

function light(button) {
  const on = button.getAttribute("aria-pressed") !== "true";
  for (const other of root.querySelectorAll("[data-light]")) {
    other.setAttribute("aria-pressed", on && other === button);
  }
  board.light(on ? JSON.parse(button.dataset.light) : []);
  // A board that had given way comes back for this.
  const main = root.querySelector("main");
  main.classList.remove("lighting");
  main.classList.toggle("lighting", on && root.querySelector(".stage")?.clientHeight < LEGIBLE);
  button.scrollIntoView({ block: "nearest" });
}

// Away from the play screen the history has one entry more, so the phone's Back closes a screen.
function remember() {
  if (goingBack) return;
  const state = { trail: view.trail, read: gate.read };
  const [wasAway, isAway] = [history.state?.trail?.length > 0, view.trail.length > 0];
  if (wasAway && !isAway && history.state.pushed) {
    goingBack = true;
    history.back();
  } else if (isAway && !history.state?.pushed && find("close")) history.pushState({ ...state, pushed: true }, "");
  else history.replaceState({ ...state, pushed: history.state?.pushed }, "");
}

addEventListener("popstate", () => {
  const close = !goingBack && find("close");
  goingBack = false;
  if (close) close.click();
  else remember();
});

addEventListener("resize", () => {
  gate.unpin();
  fit();
});

await send({});
connection.watch();
