// What is said over a screen: a toast for a remark, and a dialog for a question.

/** @import { NoticeData, Words } from "./protocol.js" */
/** @import { Press } from "./panel.js" */
import { byId, element } from "./dom.js";
import { button, line, plainButton } from "./panel.js";

import { WORD_JOINER } from "./spans.js";

const TOAST_MS = 7000;
const toast = byId("toast");
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
let toastTimer = 0;
toast.onclick = () => toast.classList.contains("lasting") || hideToast();

/**
 * @param {(Node | string)[]} content
 * @param {boolean} isLasting Whether it stays until it is hidden.
 * @returns {void}
 */
export function showToast(content, isLasting) {
  clearTimeout(toastTimer);
  toast.replaceChildren(...content);
  toast.classList.toggle("lasting", isLasting);
  if (!isLasting) toastTimer = setTimeout(hideToast, TOAST_MS);
}

/** @returns {void} */
export function hideToast() {
  toast.replaceChildren();
}

/** @returns {void} */
export function closeDialog() {
  dialog.close();
}

/**
 * @param {NoticeData} notice
 * @param {Words} words
 * @param {Press} press
 * @returns {void}
 */
export function showNotice(notice, words, press) {
  closeDialog();
  const lines = notice.lines.map((each) => line(each, press));
  if (notice.buttons.length === 0 && !notice.isForCopying) return showToast(lines, false);

  const buttons = notice.buttons.map((each) => button(each, press));
  if (notice.isForCopying) {
    const copy = copier(
      lines
        .map((each) => each.textContent)
        .join("\n")
        .replaceAll(WORD_JOINER, ""),
      words,
    );
    buttons.push(copy);
    // Some browsers allow copying only in a tap of its own, and that is what the button is for.
    copy.click();
  }
  const close = plainButton(words.close, closeDialog);
  const text = Object.assign(element("div", "", ...lines), { id: "dialog-text" });
  dialog.replaceChildren(text, element("div", "row", ...buttons, close));
  dialog.showModal();
  // A stray Enter must not answer yes.
  close.focus();
}

/**
 * @param {string} text
 * @param {Words} words
 * @returns {HTMLButtonElement}
 */
function copier(text, words) {
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => (made.textContent = words.copied),
      () => (made.textContent = words.copy),
    );
  const made = plainButton(words.copy, copy, "good");
  return made;
}
