// The address bar. Each place has one entry in the browser's history, which holds its latest address.

/** Whether the next screen belongs in the current entry, because the browser has just gone to it. */
let isArriving = true;

/** Takes a link's ticket out of the address, so that it is neither bookmarked nor passed on. */
export function takeTicket() {
  const ticket = /^#(?:ticket|secret)=(.*)/.exec(location.hash)?.[1] ?? null;
  if (ticket !== null) history.replaceState(null, "", location.pathname);
  return ticket;
}

export function currentAddress() {
  return location.hash.slice(1) || null;
}

/** @param {{ address: string, place: string }} screen */
export function record({ address, place }) {
  const url = `#${address}`;
  if (!isArriving && history.state !== place) history.pushState(place, "", url);
  // Safari allows only so many changes in a few seconds.
  else if (location.hash !== url || history.state !== place) history.replaceState(place, "", url);
  isArriving = false;
}

/** @param {(address: string) => void} open */
export function onNavigation(open) {
  addEventListener("popstate", () => {
    if (/^#(ticket|secret)=/.test(location.hash)) return location.reload();
    isArriving = true;
    open(currentAddress() ?? "menu");
  });
}
