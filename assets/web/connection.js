// The socket to the server. It signs in, notices silence, and comes back by itself.
//
// A press is never sent twice. After a reconnection the server shows the screen as it then is.

/** @import { ClientMessage, ServerMessage } from "./protocol.js" */
import { load, save } from "./storage.js";

/** The server sends something every ten seconds. */
const MAX_SILENCE_MS = 25_000;
/** The server gives up on a request after eight seconds, and says so. */
const MAX_ANSWER_MS = 10_000;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {() => string | null} address The screen to open after signing in.
 * @property {(message: ServerMessage) => void} onMessage
 * @property {(file: Blob) => void} onFile
 * @property {() => void} onLost
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #listener;
  #secret;
  #retryMs = FIRST_RETRY_MS;
  #silenceTimer = 0;
  #retryTimer = 0;
  #signedIn = false;
  #ended = false;

  /**
   * @param {string | null} ticket The secret in the link that opened the page.
   * @param {Listener} listener
   */
  constructor(ticket, listener) {
    this.#listener = listener;
    this.#secret = ticket ?? load("sessionStorage", "secret") ?? "";
    // The page may have to reload itself before the ticket is used.
    save("sessionStorage", "secret", this.#secret);
    this.#connect();
    addEventListener("offline", () => this.#lose());
    addEventListener("online", () => this.#connect());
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

  /** @returns {void} */
  #connect() {
    if (this.#socket || this.#ended) return;
    clearTimeout(this.#retryTimer);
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
      version: document.documentElement.dataset.version ?? "",
      secret: this.#secret,
      languages: navigator.languages.slice(0, 8),
      address: this.#listener.address(),
    };
  }

  /**
   * @param {string | Blob} data
   * @returns {void}
   */
  #receive(data) {
    this.#expectMessageWithin(MAX_SILENCE_MS);
    if (data instanceof Blob) return this.#listener.onFile(data);
    /** @type {ServerMessage} */
    const message = JSON.parse(data);
    if (message.type === "welcome") {
      this.#secret = message.secret;
      save("sessionStorage", "secret", message.secret);
      this.#signedIn = true;
      this.#retryMs = FIRST_RETRY_MS;
    } else if (message.type === "refused") {
      this.#ended = !message.mayRetry;
      this.#retryMs = MAX_RETRY_MS;
      this.#disconnect();
    }
    this.#listener.onMessage(message);
  }

  /**
   * @param {number} ms
   * @returns {void}
   */
  #expectMessageWithin(ms) {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.#lose(), ms);
  }

  /** @returns {void} */
  #lose() {
    if (!this.#socket) return;
    this.#disconnect();
    this.#listener.onLost();
  }

  /** @returns {void} */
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
