// The page: it puts what the server sends into the state, and draws that.

/** @import { ScreenData, ServerMessage } from "./protocol.js" */
import { board, boardElement, connection, open } from "./actions.js";
import { listenToBoard } from "./board-input.js";
import { callPlayer } from "./calling.js";
import { frame } from "./frame.js";
import { cancelPress, listenToPointers, noteButtons } from "./input.js";
import { onNavigation, record } from "./navigation.js";
import { withBranch } from "./screens/moves.js";
import { wakeSound } from "./sound.js";
import { onChange, placeState, state, update } from "./state.js";
import { setServerTime } from "./time.js";
import { render } from "./vendor/lit-html.js";

function draw() {
  render(frame(), document.body);
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  boardElement.classList.toggle("hides-values", !state.showsValues);
  board.label();
  if (document.activeElement === document.body && state.screen) takeFocus();
  const isCovered = dialog !== null || document.querySelector(".result") !== null;
  noteButtons(`${state.screen?.place} ${isCovered}`);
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
      restoreScreen();
      return update({ dialog: message.dialog, file: "", hasCopied: false });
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
  const data = "board" in body ? body.board : null;
  // A pit that is held was chosen in the position that is being left.
  if (data?.label !== board.data?.label) cancelPress();
  if (!isSamePlace) Object.assign(state, placeState(), { dialog: null });
  if (body.kind === "study" && body.line) state.branches = withBranch(state.branches, body.line);
  if (body.kind === "game" && !body.result) state.resultIsAway = false;
  record(screen);

  const waitsForStones = isSamePlace && (body.kind === "game" || body.kind === "exercise");
  update({
    latest: screen,
    screen: waitsForStones ? state.screen : screen,
    isWaiting: false,
    target: null,
    lookingAt: null,
  });
  if (data) board.show(data, isSamePlace, () => update({ screen: state.latest }));
  else board.hide();
  if (!isSamePlace) {
    scrollTo(0, 0);
    takeFocus();
  }
  update({});
}

onChange(draw);
listenToPointers();
listenToBoard();
onNavigation(open);
for (const gesture of ["pointerup", "keydown"]) document.addEventListener(gesture, wakeSound, { capture: true });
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
