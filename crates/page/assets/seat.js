// What this browser keeps of rooms: each seat's secret, and its player's name. Every tab shares them.

import { load, store } from "./device.js";

const PREFIX = "noughts-seat-";
/** The ids of the rooms that it has sat in, the latest first. */
const ORDER = "noughts-rooms";
const NAME = "noughts-name";
const MOST_ORDERED = 100;

/** One room's seat. */
export class Seat {
  #id;
  /** Stands in where storage is turned off, until the page is closed. */
  #remembered = "";
  /** A secret from a link. Until the room accepts it, it replaces nothing. */
  borrowed = "";

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /** @returns {string} */
  get secret() {
    return this.borrowed || this.#own();
  }

  #own() {
    try {
      return localStorage.getItem(PREFIX + this.#id) ?? this.#remembered;
    } catch {
      return this.#remembered;
    }
  }

  /** @param {string} secret */
  #keep(secret) {
    this.#remembered = secret;
    try {
      if (secret) localStorage.setItem(PREFIX + this.#id, secret);
      else localStorage.removeItem(PREFIX + this.#id);
    } catch {
      // The seat lasts as long as the page.
    }
  }

  /** Makes the secret up and keeps it before joining, so that no lost reply can lose the seat. */
  ensureSecret() {
    if (!this.secret) this.#keep(newSecret());
  }

  /** The room has seated the secret. A borrowed one stays borrowed where the other seat is ours. */
  accept() {
    if (!this.#own()) this.#keep(this.borrowed);
    if (this.borrowed === this.#own()) this.borrowed = "";
    const others = order().filter((id) => id !== this.#id);
    store(ORDER, [this.#id, ...others].slice(0, MOST_ORDERED));
  }

  /** Whether the room has seated this device, in any of its tabs. */
  get isTaken() {
    return order().includes(this.#id);
  }

  /** The room has no seat for the secret. */
  reject() {
    if (this.borrowed) this.borrowed = "";
    else this.#keep("");
  }
}

export function newSecret() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {string[]} */
function order() {
  return load(ORDER, Array.isArray) ?? [];
}

/** @returns {[string, string][]} Each room's id and its secret, the latest first. */
export function seats() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const ids = new Set([...order(), ...keys.map((key) => key.slice(PREFIX.length))]);
  return [...ids].map((id) => [id, localStorage.getItem(PREFIX + id) ?? ""]);
}

/** @param {string} name */
export function keepName(name) {
  if (name.trim()) store(NAME, name);
}

/** @type {WeakSet<Element>} */
const filled = new WeakSet();

/**
 * Puts the name that was used last in an empty field for it, once.
 * @param {HTMLElement} root
 */
export function fillName(root) {
  const field = root.querySelector("[autocomplete=nickname]");
  if (!(field instanceof HTMLInputElement) || filled.has(field)) return;
  filled.add(field);
  const fill = () => (field.value ||= String(load(NAME) ?? ""));
  fill();
  field.form?.addEventListener("reset", () => setTimeout(fill));
}
