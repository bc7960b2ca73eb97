// The socket to the server. It signs in, notices silence, and comes back by itself.
//
// A press is never sent twice. After a reconnection the server shows the screen as it then is.

/** @import { ClientMessage, ServerMessage } from "./protocol.js" */
import { currentAddress, takeTicket } from "./navigation.js";
import { load, save } from "./storage.js";

/** The server sends something every ten seconds. */
const MAX_SILENCE_MS = 25_000;
/** The server gives up on a request after eight seconds, and says so. */
const MAX_ANSWER_MS = 10_000;
/** iOS kills the socket of a page in the background and does not say so, so a page that returns asks. */
const MAX_ANSWER_ON_RETURN_MS = 1500;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 5000;
/** Longer than any address that the server takes, and short enough for it to say why not. */
export const MAX_ADDRESS_LENGTH = 600;

/**
 * @typedef {object} Listener
 * @property {(message: ServerMessage) => void} onMessage
 * @property {(file: Blob) => void} onFile
 * @property {() => void} onLost
 */

const { dataset } = document.documentElement;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Listener | null} */
  #listener = null;
  /** The secret in the link that opened the page, until it has been used. */
  #ticket = takeTicket();
  #hadSpentLink = false;
  /** @type {string | null} */
  #linkedAddress = null;
  #retryMs = FIRST_RETRY_MS;
  #silenceTimer = 0;
  #retryTimer = 0;
  #isConnecting = false;
  #signedIn = false;
  #ended = false;

  /** @param {Listener} listener */
  start(listener) {
    this.#listener = listener;
    this.#connect();
    addEventListener("offline", () => this.#lose());
    addEventListener("online", () => this.#connect());
    addEventListener("pageshow", (event) => event.persisted && this.#onReturn());
    document.addEventListener("visibilitychange", () => document.hidden || this.#onReturn());
  }

  /**
   * Returns false if there is no connection to send it on.
   * @param {ClientMessage} message
   * @returns {boolean}
   */
  send(message) {
    if (!this.#socket || !this.#signedIn) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectMessageWithin(MAX_ANSWER_MS);
    return true;
  }

  #onReturn() {
    // Another tab may have been signed in meanwhile.
    this.#ended = false;
    if (this.send({ type: "ping" })) this.#expectMessageWithin(MAX_ANSWER_ON_RETURN_MS);
    else this.#connect();
  }

  async #connect() {
    if (this.#socket || this.#isConnecting || this.#ended) return;
    clearTimeout(this.#retryTimer);
    this.#isConnecting = true;
    const isReachable = await this.#redeemTicket();
    this.#isConnecting = false;
    if (isReachable) return this.#openSocket();
    if (this.#ended) return;
    this.#disconnect();
    this.#listener?.onLost();
  }

  /** Exchanges a member's ticket for a cookie. Returns false if the server could not be asked. */
  async #redeemTicket() {
    if (dataset.kind === "local" || this.#ticket === null) return true;
    // With the page's usual policy, a browser would send no Origin.
    const request = fetch("sign-in", { method: "POST", body: this.#ticket.slice(0, 100), referrerPolicy: "origin" });
    const response = await request.catch(() => null);
    if (response?.ok) this.#linkedAddress = await response.text();
    else if (response?.status === 410) this.#hadSpentLink = true;
    else if (response?.status === 403) return this.#giveUp(await response.text());
    else return false;
    this.#ticket = null;
    return true;
  }

  /**
   * Shows why the server will never take this page's ticket.
   * @param {string} text
   */
  #giveUp(text) {
    this.#ended = true;
    this.#listener?.onMessage({ type: "refused", reason: [{ kind: "text", text }], language: "en", mayRetry: false });
    return false;
  }

  #openSocket() {
    const url = new URL("socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.#hello()));
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onclose = () => this.#lose();
    this.#expectMessageWithin(MAX_ANSWER_MS);
  }

  /** @returns {ClientMessage} */
  #hello() {
    return {
      type: "hello",
      version: dataset.version ?? "",
      secret: this.#ticket ?? load("secret"),
      hadSpentLink: this.#hadSpentLink,
      languages: navigator.languages.slice(0, 8),
      address: currentAddress()?.slice(0, MAX_ADDRESS_LENGTH) ?? this.#linkedAddress,
    };
  }

  /**
   * @param {string | Blob} data
   */
  #receive(data) {
    this.#expectMessageWithin(MAX_SILENCE_MS);
    if (data instanceof Blob) return this.#listener?.onFile(data);
    /** @type {ServerMessage} */
    const message = JSON.parse(data);
    if (message.type === "welcome") {
      if (this.#ticket) save("secret", this.#ticket);
      this.#hadSpentLink = false;
      this.#signedIn = true;
      this.#retryMs = FIRST_RETRY_MS;
    } else if (message.type === "refused" && this.#ticket !== null) {
      // An old address of `mancala web` must not sign out a browser that has the present secret.
      this.#ticket = null;
      return this.#disconnect();
    } else if (message.type === "refused") {
      this.#ended = !message.mayRetry;
      this.#retryMs = MAX_RETRY_MS;
      this.#disconnect();
    }
    this.#listener?.onMessage(message);
  }

  /**
   * @param {number} ms
   */
  #expectMessageWithin(ms) {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.#lose(), ms);
  }

  #lose() {
    if (!this.#socket) return;
    this.#disconnect();
    this.#listener?.onLost();
  }

  #disconnect() {
    clearTimeout(this.#silenceTimer);
    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#signedIn = false;
    // The random part keeps a restarted server from meeting all its pages at once.
    this.#retryTimer = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, MAX_RETRY_MS);
  }
}
