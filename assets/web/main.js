// The page. It shows what the server sends, and tells the server what was pressed.

/** @import { ClientMessage, ScreenData, ServerMessage, Words } from "./protocol.js" */
import { BoardInput } from "./board-input.js";
import { Board } from "./board.js";
import { Chart } from "./chart.js";
import { Connection } from "./connection.js";
import { byId, element } from "./dom.js";
import { currentAddress, onNavigation, record, takeTicket } from "./navigation.js";
import { closeDialog, hideToast, showNotice, showToast } from "./notices.js";
import * as panel from "./panel.js";
import { soundIsOn, toggleSound, wakeSound } from "./sound.js";
import { render, updateTimes } from "./spans.js";
import { secondsUntil, setServerTime } from "./time.js";

/** How often a board whose clock has run out is asked for again, since an outage may have given time back. */
const RECHECK_SECONDS = 10;

/** @type {Words | null} */
let words = null;
/** @type {ScreenData | null} */
let shown = null;
let downloadName = "";

const board = new Board(byId("board"));
const input = new BoardInput(byId("board"), board, press);
const chart = new Chart(byId("chart"), (holes) => board.preview(holes), open);
const connection = new Connection(takeTicket(), { address: currentAddress, onMessage, onFile, onLost });

/**
 * @param {ClientMessage} message
 * @returns {boolean}
 */
function send(message) {
  const isSent = connection.send(message);
  if (isSent) hideToast();
  return isSent;
}

/**
 * @param {string} action
 * @returns {boolean}
 */
function press(action) {
  closeDialog();
  chart.reset();
  return send({ type: "press", action });
}

/**
 * @param {string} address
 * @returns {void}
 */
function open(address) {
  send({ type: "open", address });
}

/**
 * @param {ServerMessage} message
 * @returns {void}
 */
function onMessage(message) {
  switch (message.type) {
    case "welcome":
      document.body.classList.remove("offline");
      return hideToast();
    case "words":
      return setWords(message.words);
    case "screen":
      return showScreen(message.screen);
    case "notice":
      input.reset();
      chart.reset();
      downloadName = message.notice.download ?? "";
      if (words) showNotice(message.notice, words, press);
      return;
    case "refused":
      return showRefusal(message);
    case "reload":
      return location.reload();
    case "heartbeat":
      return;
  }
}

/** @returns {void} */
function onLost() {
  input.reset();
  chart.reset();
  document.body.classList.add("offline");
  if (words) showToast([words.offline], true);
}

/**
 * @param {Blob} file
 * @returns {void}
 */
function onFile(file) {
  Object.assign(element("a", ""), { href: URL.createObjectURL(file), download: downloadName }).click();
}

/**
 * @param {Words} next
 * @returns {void}
 */
function setWords(next) {
  words = next;
  document.documentElement.lang = next.language;
  Object.assign(byId("menu"), { ariaLabel: next.menu, title: next.menu, hidden: false });
  Object.assign(byId("sound"), { ariaLabel: next.sound, title: next.sound, hidden: false });
}

/**
 * @param {Extract<ServerMessage, { type: "refused" }>} refusal
 * @returns {void}
 */
function showRefusal({ lines, language }) {
  shown = null;
  board.hide();
  chart.show(null);
  closeDialog();
  hideToast();
  document.documentElement.lang = language;
  document.body.dataset.layout = "text";
  byId("menu").hidden = true;
  byId("title").textContent = "Mancala";
  byId("text").replaceChildren(...lines.map((line) => panel.line(line, press)));
  byId("buttons").replaceChildren();
}

/**
 * @param {ScreenData} screen
 * @returns {void}
 */
function showScreen(screen) {
  if (chart.hasPassed(screen.address)) return;
  const { content } = screen;
  const isSamePlace = screen.place === shown?.place;
  shown = screen;
  input.reset();
  setServerTime(screen.now);
  record(screen.address, screen.place);
  document.body.dataset.layout = content.kind;
  document.body.dataset.place = screen.place.split(":")[0];
  byId("title").replaceChildren(...render(screen.title));
  document.title = byId("title").textContent ?? "";
  chart.show(content.kind === "board" ? content.chart : null);

  if (content.kind === "board") {
    // Within a game the text waits for the stones, or it would tell what they are about to do.
    if (!isSamePlace) showPanel(screen);
    board.show(content.board, isSamePlace, () => showPanel(screen));
    announce(screen);
  } else {
    board.hide();
    showPanel(screen);
  }
  if (!isSamePlace) {
    closeDialog();
    scrollTo(0, 0);
    takeFocus();
  }
}

/**
 * @param {ScreenData} screen
 * @returns {void}
 */
function showPanel({ content, lines, rows }) {
  const text = lines.map((line) => panel.line(line, press));
  const buttons = rows.map((row) => row.map((button) => panel.button(button, press)));
  if (content.kind === "home") {
    text.push(...content.sections.map((section) => panel.section(section, press)));
  } else if (content.kind === "settings") {
    text.push(panel.languagePicker(content.label, content.languages, (tag) => send({ type: "setLanguage", tag })));
  } else if (content.kind === "board" && content.board.replayLabel) {
    buttons.push([panel.plainButton(content.board.replayLabel, () => board.replay())]);
  }
  panel.replaceKeepingFocus(byId("text"), text);
  panel.replaceKeepingFocus(
    byId("buttons"),
    buttons.map((row) => element("div", "row", ...row)),
  );
  panel.fit(byId("text"));
  if (document.activeElement === document.body) takeFocus();
}

/** @returns {void} */
function takeFocus() {
  byId(shown?.content.kind === "board" ? "board" : "title").focus({ preventScroll: true });
}

/**
 * Tells a screen reader what has happened, without waiting for the stones.
 * @param {ScreenData} screen
 * @returns {void}
 */
function announce({ lines }) {
  const text = lines.map((line) => panel.line(line, press).textContent).join(" ");
  if (byId("announcer").textContent !== text) byId("announcer").textContent = text;
}

/** @returns {void} */
function everySecond() {
  updateTimes();
  board.view.updateClock();
  const overdue = Math.floor(-secondsUntil(board.data?.clock?.endsAt ?? Infinity));
  if (shown && overdue > 0 && overdue % RECHECK_SECONDS === 2) {
    connection.send({ type: "open", address: shown.address });
  }
}

byId("menu").onclick = () => open("menu");
byId("sound").ariaChecked = String(soundIsOn());
byId("sound").onclick = () => {
  toggleSound();
  byId("sound").ariaChecked = String(soundIsOn());
};
for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, wakeSound);
document.addEventListener("keydown", () => document.body.classList.add("has-keyboard"));
onNavigation((address) => {
  chart.reset();
  open(address);
});
setInterval(everySecond, 1000);
