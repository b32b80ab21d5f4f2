"use strict";
// The one board of the replay, the live table and the editors. It holds no rules: it is told what
// can be moved where and what can be tapped, by the keys in the drawing, and reports what was done.
//
//   const board = new Board(element);
//   board.set({          // again after each new drawing in the element
//     moves: {key: [key, ...]},  // what can be picked up, and where it would plausibly go
//     free: true,                // any other hex takes it too
//     taps: [key, ...],          // or "hexes"
//     lit: [], chosen: [], wrong: [],
//     paint: true,               // a finger can be drawn over the hexes
//     onTouch(things),           // datasets: what was tapped, a piece and its target, or a stroke
//     onPick(thing or null, move),  // with the move that the tap could have meant instead
//   });
class Board {
  static #DRAG_FROM = 8; // pixels; less is a tap
  static #TURN_KEY = "gameai-turn";
  static #ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  #root;
  #config = {};
  #things = new Map();
  #picked = null;
  #focused = null;
  #press = null;
  #quarters = 0;

  constructor(root) {
    this.#root = root;
    this.#quarters = Number(Board.#storage((store) => store.getItem(Board.#TURN_KEY))) || 0;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", () => this.#release());
    root.addEventListener("keydown", (event) => this.#key(event));
    // A finger on a piece moves the piece, and anywhere else the page.
    root.addEventListener("touchmove", (event) => this.#holds() && event.preventDefault(), { passive: false });
    // A screen reader clicks with no pointer.
    root.addEventListener("click", (event) => {
      const thing = event.target.closest("[data-key]");
      if (thing && event.detail === 0) this.#tap(this.#meant(thing));
    });
    root.addEventListener("focusin", (event) => (this.#focused = event.target.dataset.key ?? null));
    addEventListener("focusin", (event) => root.contains(event.target) || (this.#focused = null));
  }

  set(config = {}) {
    this.#release();
    this.#config = { moves: {}, taps: [], lit: [], chosen: [], wrong: [], ...config };
    const things = this.#root.querySelectorAll("[data-key]");
    const shown = [...things].filter((thing) => !thing.closest("[hidden]"));
    this.#things = new Map(shown.map((thing) => [thing.dataset.key, thing]));
    this.#picked = null;
    this.#orient();
    this.#show();
    // A new drawing took the focus away with the old one.
    if (this.#focused && document.activeElement === document.body) this.#stop()?.focus({ preventScroll: true });
  }

  get dragging() {
    return this.#press !== null;
  }

  light(keys) {
    this.#config.lit = keys;
    this.#show();
  }

  pick(key) {
    this.#picked = this.#things.get(key) ?? null;
    this.#show();
  }

  turn() {
    this.#quarters = (this.#quarters + 1) % 4;
    Board.#storage((store) => store.setItem(Board.#TURN_KEY, this.#quarters));
    this.#orient();
  }

  static #storage(use) {
    try {
      return use(localStorage);
    } catch {
      return null; // a sandboxed page has none
    }
  }

  #orient() {
    for (const { ownerSVGElement: map } of this.#root.querySelectorAll(".turning")) {
      map.dataset.box ??= map.getAttribute("viewBox");
      let [left, top, width, height] = map.dataset.box.split(" ").map(Number);
      for (let turn = 0; turn < this.#quarters; turn++) [left, top, width, height] = [-top - height, left, height, width];
      map.setAttribute("viewBox", [left, top, width, height].join(" "));
      if (this.#quarters) map.dataset.turn = this.#quarters;
      else delete map.dataset.turn;
    }
  }

  // What each thing can do now

  #movable(thing) {
    return Object.hasOwn(this.#config.moves, thing.dataset.key);
  }

  #tappable({ dataset }) {
    const { taps, paint } = this.#config;
    return taps === "hexes" || paint ? "hex" in dataset : taps.includes(dataset.key);
  }

  #plausible(thing) {
    return Boolean(this.#picked && this.#config.moves[this.#picked.dataset.key]?.includes(thing.dataset.key));
  }

  #takes(thing) {
    if (!this.#picked || thing === this.#picked) return false;
    const { hex } = thing.dataset;
    return this.#plausible(thing) || Boolean(this.#config.free && hex && hex !== this.#picked.dataset.on);
  }

  #piecesOn({ dataset: { hex } }) {
    return hex ? [...this.#things.values()].filter((thing) => thing.dataset.on === hex) : [];
  }

  #buttons() {
    return [...this.#things.values()].filter((thing) => thing.getAttribute("role") === "button");
  }

  // The board is one stop for Tab, and the arrow keys move within it.
  #stop() {
    const buttons = this.#buttons();
    return buttons.find((thing) => thing.dataset.key === this.#focused) ?? buttons[0];
  }

  #show() {
    const { lit, chosen, wrong, taps } = this.#config;
    const title = (thing) => thing.firstElementChild.textContent;
    for (const [key, thing] of this.#things) {
      const offered = this.#picked ? this.#plausible(thing) : taps !== "hexes" && taps.includes(key);
      const held = thing === this.#picked || chosen.includes(key);
      const active = this.#movable(thing) || this.#tappable(thing) || this.#takes(thing);
      thing.classList.toggle("lit", lit.includes(key));
      thing.classList.toggle("open", offered);
      thing.classList.toggle("picked", thing === this.#picked || key === this.#picked?.dataset.on);
      thing.classList.toggle("chosen", chosen.includes(key));
      thing.classList.toggle("wrong", wrong.includes(key));
      thing.setAttribute("role", active ? "button" : "img");
      Board.#attribute(thing, "tabindex", active && "-1");
      Board.#attribute(thing, "aria-pressed", active && held && "true");
      Board.#attribute(thing, "aria-label", active && [thing, ...this.#piecesOn(thing)].map(title).join("; "));
    }
    this.#stop()?.setAttribute("tabindex", "0");
  }

  static #attribute(element, name, value) {
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }

  // Taps

  // Pieces are smaller than a finger, so a touch counts for the whole hex and its nearest piece.
  #meant(thing, point) {
    const hex = this.#things.get(thing.dataset.on) ?? thing;
    if (this.#takes(thing)) return thing;
    // A finger on another piece may mean that piece, so it is picked up, and nothing is moved.
    if (this.#takes(hex)) return point && this.#movable(thing) ? thing : hex;
    const pieces = this.#piecesOn(hex).filter((piece) => this.#movable(piece) || this.#tappable(piece));
    if (pieces.includes(thing)) return thing;
    if (!point) return hex;
    const away = (piece) => Math.hypot(...Board.#way(point, Board.#middle(piece)));
    return pieces.sort((a, b) => away(a) - away(b))[0] ?? hex;
  }

  #tap(thing) {
    if (this.#takes(thing)) this.#move(thing);
    else if (this.#movable(thing) && thing !== this.#picked) this.#hold(thing);
    else if (this.#picked) this.#hold(null);
    else if (this.#tappable(thing)) this.#config.onTouch([thing.dataset]);
  }

  #hold(thing) {
    const hex = this.#things.get(thing?.dataset.on);
    const could = hex && this.#takes(hex) ? [this.#picked.dataset, hex.dataset] : null;
    this.pick(thing?.dataset.key);
    this.#config.onPick?.(thing?.dataset ?? null, could);
  }

  #move(target) {
    const piece = this.#picked;
    this.pick(null);
    this.#config.onTouch([piece.dataset, target.dataset]);
  }

  // Drags and strokes

  #under(point) {
    const thing = document.elementFromPoint(...point)?.closest("[data-key]");
    return thing && this.#root.contains(thing) ? thing : null;
  }

  #holds() {
    return Boolean(this.#press && (this.#press.stroke || this.#movable(this.#press.thing)));
  }

  #down(event) {
    const start = [event.clientX, event.clientY];
    const touched = event.isPrimary && event.button === 0 && this.#under(start);
    if (!event.isPrimary) this.#release(); // two fingers pan or zoom
    if (!touched) return;
    const thing = this.#meant(touched, start);
    const paints = this.#config.paint && this.#tappable(thing);
    this.#press = { start, thing, stroke: paints ? new Set([thing]) : null };
  }

  #drag(event) {
    if (!event.isPrimary || !this.#holds()) return;
    const press = this.#press;
    const point = [event.clientX, event.clientY];
    const way = Board.#way(press.start, point);
    if (!press.dragged && Math.hypot(...way) < Board.#DRAG_FROM) return;
    if (!press.dragged && !press.stroke) this.#lift(press);
    press.dragged = true;
    if (press.stroke) return this.#extend(press, point);
    const touched = this.#under(point);
    const over = touched && this.#meant(touched);
    press.target?.classList.remove("under");
    press.target = over && this.#takes(over) ? over : null;
    press.target?.classList.add("under");
    const figure = press.thing.ownerSVGElement.getScreenCTM().inverse();
    const place = figure.translate(...way).multiply(press.thing.getScreenCTM());
    press.copy.setAttribute("transform", `matrix(${[..."abcdef"].map((cell) => place[cell])})`);
  }

  // A quick finger leaps over hexes, so the way between two of its reports counts too.
  #extend(press, point) {
    const [x, y] = press.last ?? press.start;
    const [across, down] = Board.#way([x, y], point);
    const steps = Math.ceil(Math.hypot(across, down) / Board.#DRAG_FROM);
    for (let step = 1; step <= steps; step++) {
      const touched = this.#under([x + (across * step) / steps, y + (down * step) / steps]);
      if (touched && this.#tappable(this.#meant(touched))) press.stroke.add(this.#meant(touched));
    }
    press.last = point;
    for (const hex of press.stroke) hex.classList.add("under");
  }

  #lift(press) {
    if (press.thing !== this.#picked) this.#hold(press.thing);
    press.copy = document.createElementNS(press.thing.namespaceURI, "g");
    press.copy.classList.add("carried");
    press.copy.append(...press.thing.cloneNode(true).children);
    press.thing.ownerSVGElement.append(press.copy);
  }

  #up(event) {
    if (!event.isPrimary || !this.#press) return;
    const { thing, stroke, dragged, target } = this.#press;
    this.#release();
    if (stroke) this.#config.onTouch([...stroke].map((hex) => hex.dataset));
    else if (target) this.#move(target);
    else if (!dragged) this.#tap(thing);
  }

  #release() {
    this.#press?.copy?.remove();
    this.#press = null;
    for (const thing of this.#root.querySelectorAll(".under")) thing.classList.remove("under");
  }

  // The keyboard

  #key(event) {
    const thing = event.target.closest('[data-key][role="button"]');
    if (!thing || event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = Board.#ARROWS[event.key];
    if (direction) this.#focusOn(this.#towards(thing, direction) ?? thing);
    else if (event.key === "Enter" || event.key === " ") this.#enter(thing);
    else if (event.key === "Escape" && this.#picked) this.#putDown();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #enter(thing) {
    this.#tap(thing);
    if (thing === this.#picked) this.#focusOn(this.#buttons().find((other) => this.#plausible(other)) ?? thing);
  }

  #putDown() {
    this.#focusOn(this.#picked);
    this.#hold(null);
  }

  #focusOn(thing) {
    thing.focus();
    this.#show();
  }

  #towards(from, [east, south]) {
    const cost = (thing) => {
      const [x, y] = Board.#way(Board.#middle(from), Board.#middle(thing));
      const ahead = x * east + y * south;
      return ahead > 1 ? ahead + 2 * Math.abs(x * south - y * east) : Infinity;
    };
    // With a piece in hand, the other pieces are not in the way.
    const wanted = (thing) => !this.#picked || this.#takes(thing);
    const ahead = this.#buttons().filter((thing) => wanted(thing) && cost(thing) < Infinity);
    return ahead.sort((a, b) => cost(a) - cost(b))[0];
  }

  static #middle(thing) {
    const { left, top, width, height } = thing.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  }

  static #way([x, y], [toX, toY]) {
    return [toX - x, toY - y];
  }
}
