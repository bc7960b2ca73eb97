// The page: it puts what the server sends into the state, and draws that.

/** @import { ScreenData, ServerMessage } from "./protocol.js" */
import { board, boardElement, connection, open } from "./actions.js";
import { listenToBoard } from "./board-input.js";
import { callPlayer } from "./calling.js";
import { frame } from "./frame.js";
import { cancelPress, listenToPointers, noteButtons } from "./input.js";
import { onNavigation, record } from "./navigation.js";
import { withBranch } from "./screens/moves.js";
import { playOn } from "./screens/study.js";
import { wakeSound } from "./sound.js";
import { onChange, placeState, state, update, valuesAreShown } from "./state.js";
import { setServerTime } from "./time.js";
import { render } from "./vendor/lit-html.js";

function draw() {
  render(frame(), document.body);
  for (const dialog of document.querySelectorAll("dialog")) if (!dialog.open) dialog.showModal();
  boardElement.classList.toggle("hides-values", !valuesAreShown());
  board.label();
  if (document.activeElement === document.body && state.screen) takeFocus();
  const covers = document.querySelectorAll("dialog, .result").length;
  noteButtons(`${state.screen?.place} ${covers}`);
  callPlayer();
}

function takeFocus() {
  const target =
    boardElement.isConnected && state.screen?.body.kind !== "help" ? boardElement : document.querySelector("h1");
  target?.focus({ preventScroll: true });
}

/** @param {ServerMessage} message */
function onMessage(message) {
  switch (message.type) {
    case "welcome":
      return update({ isOffline: false, refusal: null, calls: [] });
    case "words":
      document.documentElement.lang = message.words.tag;
      state.words = message.words;
      return;
    case "screen":
      setServerTime(message.now);
      state.animates = message.animates;
      return showScreen(message.screen);
    case "dialog":
      if (state.setUp === "sent") state.setUp = "open";
      restoreScreen();
      return update({ playsOn: false, dialog: message.dialog, file: "", hasCopied: false });
    case "calls":
      return update({ calls: message.calls });
    case "refused":
      board.hide();
      document.documentElement.lang = message.language;
      return update({
        refusal: message.reason,
        screen: null,
        latest: null,
        dialog: null,
        calls: [],
        isOffline: false,
        isWaiting: false,
      });
    case "reload":
      return location.reload();
    case "heartbeat":
      return setServerTime(message.now);
  }
}

/** Puts the board and the address back as they were, after a request that was refused or lost. */
function restoreScreen() {
  const { latest, target, isWaiting } = state;
  Object.assign(state, { target: null, isWaiting: false });
  if (!latest) return;
  record(latest);
  if (target !== null || isWaiting) showScreen(latest);
}

/** @param {ScreenData} screen */
function showScreen(screen) {
  const { body } = screen;
  const isSamePlace = screen.place === state.latest?.place;
  if (isSamePlace && state.target !== null && screen.address !== state.target) return;
  // A review and its analysis board are two places with one board.
  const isSameBoard = isSamePlace || (body.kind === "study" && state.latest?.body.kind === "study");
  const data = "board" in body ? body.board : null;
  // A pit that is held was chosen in the position that is being left.
  if (data?.label !== board.data?.label) cancelPress();
  if (!isSamePlace) Object.assign(state, placeState(), { dialog: null });
  if (body.kind === "study" && body.line) state.branches = withBranch(state.branches, body.line);
  if (body.kind === "study" && body.playsOn) Object.assign(state, { bestLine: body.line, playsOn: true });
  if (state.setUp === "sent") state.setUp = "closed";
  if (body.kind === "game" && !body.result) state.resultIsAway = false;
  record(screen);

  const waitsForStones = isSamePlace && (body.kind === "game" || (body.kind === "exercise" && !data?.isDemonstration));
  update({
    latest: screen,
    screen: waitsForStones ? state.screen : screen,
    isWaiting: false,
    target: null,
    lookingAt: null,
  });
  if (data) board.show(data, isSameBoard, onRest);
  else board.hide();
  if (!isSamePlace) {
    scrollTo(0, 0);
    takeFocus();
  }
  update({});
}

function onRest() {
  update({ screen: state.latest });
  playOn();
}

onChange(draw);
listenToPointers();
listenToBoard();
onNavigation(open);
for (const gesture of ["pointerup", "keydown"]) document.addEventListener(gesture, wakeSound, { capture: true });
for (const gesture of ["pointerdown", "keydown"])
  document.addEventListener(gesture, () => (state.playsOn = false), { capture: true });
document.addEventListener("keydown", () => document.body.classList.add("has-keyboard"));
document.addEventListener("visibilitychange", draw);
setInterval(() => document.querySelector("time") && draw(), 500);
draw();
connection.start({
  onMessage,
  onFile: (file) => update({ file: URL.createObjectURL(file) }),
  onLost() {
    restoreScreen();
    update({ isOffline: true });
  },
});
