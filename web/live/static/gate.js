// Sharing the window between the things to do, the board and the controls.
//
// The board gives way to the things to do. If they still don't all fit, the controls are held back,
// and the big button pages through the list before it lets the player go on.
const WAYS_TO_FIT = ["roomy", "tight", "no-board"]; // table.css has the sizes
const LEAST_BOARD = 110; // pixels high; a smaller one is not shown
const MARGIN = 8;
const SLACK = 1; // pixels, for rounding

export class Gate {
  #root;
  #news = null; // the id of what is being told
  #from = 0; // the first thing to do that has not been in view, as the big button pages on
  #hasBegun = false; // to enter the next line
  #wantsBoard = false;
  #pinned = null; // the board's height while a line is entered, so that no hex moves between taps
  #done = null; // the id of the last news of which the player has said that all is done
  read = null; // the id of the last news whose things to do have all been in view

  constructor(root, read) {
    this.#root = root;
    this.read = read;
    root.addEventListener("scroll", () => this.#count(), true);
  }

  get holdsBack() {
    return this.#main?.dataset.fit === "gated";
  }

  // After each new drawing.
  show(news, hasBegun) {
    if (news !== this.#news) this.unpin();
    if (news && news !== this.#news) [this.#news, this.#from, this.#wantsBoard] = [news, 0, false];
    this.#hasBegun = hasBegun && this.read === news;
    this.#wantsBoard ||= Boolean(news) && hasBegun;
    this.fit();
  }

  // A board that is large enough keeps its size, and a small one grows once.
  turnToTheBoard() {
    if (this.#main.dataset.fit === "roomy") this.#pinned ??= this.#stage.offsetHeight;
    this.#wantsBoard = true;
    this.fit();
  }

  unpin() {
    this.#pinned = null;
  }

  fit() {
    const main = this.#main;
    if (!main) return;
    main.toggleAttribute("data-done", this.#done === this.#news || this.#hasBegun);
    const isRead = !this.#toDo.length || this.read === this.#news;
    const isPlayedOn = "playedOn" in main.dataset;
    // What leads up to a question is needed while it is answered.
    const needsBoard = isPlayedOn || Boolean(main.querySelector(".pane") && !main.querySelector(".lead-up"));
    const boardFirst = !this.#toDo.length || (isRead && this.#wantsBoard && needsBoard);
    main.toggleAttribute("data-pinned", this.#pinned !== null);
    main.style.setProperty("--pinned", `${this.#pinned ?? 0}px`);
    main.removeAttribute("data-all-in-view");
    const ways = WAYS_TO_FIT.filter((way) => way !== "no-board" || !isPlayedOn);
    if (!boardFirst && ways.some((way) => this.#fits(way))) {
      this.read = this.#news;
      main.toggleAttribute("data-all-in-view", true);
      this.#scroll();
    } else if (isRead) {
      main.style.removeProperty("--need");
      for (const way of [...ways, "crowded"]) {
        main.dataset.fit = way;
        if (this.#allFits()) break;
      }
      if (isPlayedOn && this.#wantsBoard && this.#root.querySelector(".gate")) this.#pinned ??= this.#stage.offsetHeight;
      const leadUp = main.querySelector(".lead-up");
      if (leadUp) this.#story.scrollTop = this.#top(leadUp);
      else if (this.#done === this.#news && this.#toDo.length) this.#story.scrollTop = this.#end;
    } else {
      main.removeAttribute("data-small-board");
      this.#fits("gated");
      main.toggleAttribute("data-small-board", this.#stage?.clientHeight < LEAST_BOARD);
      this.#scroll();
      this.#count();
    }
  }

  // The big button, while the controls are held back. They return with the last page, if it fits.
  readOn() {
    const [next] = this.#below();
    const story = this.#story;
    if (!next) {
      this.read = this.#done = this.#news;
      this.#wantsBoard = true;
      this.fit();
    } else if (this.#top(next) <= story.scrollTop + MARGIN) {
      story.scrollTop += story.clientHeight * 0.8; // it is higher than the window
      this.#count();
    } else {
      this.#from = this.#toDo.indexOf(next);
      this.fit();
    }
  }

  get #main() {
    return this.#root.querySelector("main");
  }

  get #stage() {
    return this.#root.querySelector(".stage");
  }

  get #story() {
    return this.#root.querySelector(".story");
  }

  get #toDo() {
    return this.#root.querySelector(".gate") ? [...this.#root.querySelectorAll(".to-do > li")] : [];
  }

  #top(item) {
    const story = this.#story;
    return item.getBoundingClientRect().top - story.getBoundingClientRect().top + story.scrollTop;
  }

  get #pageTop() {
    return this.#from ? this.#top(this.#toDo[this.#from]) - MARGIN / 2 : 0;
  }

  // As far as the page needs, so that what came before it stays in view where there is room.
  #scroll() {
    this.#story.scrollTop = Math.min(this.#pageTop, this.#end - this.#story.clientHeight);
  }

  get #end() {
    const last = this.#toDo.at(-1);
    return this.#top(last) + last.offsetHeight + MARGIN / 2;
  }

  #fits(way) {
    this.#main.dataset.fit = way;
    this.#main.style.setProperty("--need", `${Math.ceil(this.#end - this.#pageTop)}px`);
    return this.#allFits();
  }

  #allFits() {
    const boxes = this.#root.querySelectorAll("main, .panel, .inputs");
    return [...boxes].every((box) => box.scrollHeight <= box.clientHeight + SLACK);
  }

  #below() {
    const { bottom } = this.#story.getBoundingClientRect();
    return this.#toDo.filter((item) => item.getBoundingClientRect().bottom > bottom + SLACK);
  }

  #count() {
    if (!this.holdsBack) return;
    const gate = this.#root.querySelector(".gate");
    const left = this.#below().length;
    gate.toggleAttribute("data-more", left > 0);
    this.#main.toggleAttribute("data-all-in-view", left === 0);
    gate.querySelector("output").textContent = left;
  }
}
