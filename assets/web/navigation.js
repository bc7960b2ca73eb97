// The address bar. Its fragment names the screen, so that a reload and the back button work.

const TICKET = "ticket=";

/**
 * Returns the secret in the link that opened the page, and takes it out of the history.
 * @returns {string | null}
 */
export function takeTicket() {
  const fragment = currentAddress();
  if (!fragment?.startsWith(TICKET)) return null;
  history.replaceState(null, "", location.pathname);
  return fragment.slice(TICKET.length);
}

/** @returns {string | null} */
export function currentAddress() {
  return location.hash.slice(1, 101) || null;
}

/**
 * Records a screen in the history. The screens of one place, such as a review's steps, share an entry.
 * @param {string} address
 * @param {string} place
 * @returns {void}
 */
export function record(address, place) {
  const isSameEntry = history.state === null || history.state === place;
  if (history.state === place && address === currentAddress()) return;
  if (isSameEntry) history.replaceState(place, "", `#${address}`);
  else history.pushState(place, "", `#${address}`);
}

/**
 * Calls `open` when the back or forward button is used, or an address is typed.
 * @param {(address: string) => void} open
 * @returns {void}
 */
export function onNavigation(open) {
  addEventListener("popstate", () => {
    const address = currentAddress() ?? "menu";
    if (address.startsWith(TICKET)) return location.reload();
    // Whatever the server answers takes this entry, so going back never adds one.
    history.replaceState(null, "");
    open(address);
  });
}
