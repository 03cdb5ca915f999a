// A browser's storage, for unit tests in Node.

/** As in a browser, its own keys are those of its items. */
class WebStorage {
  #room;

  constructor(records, room) {
    this.#room = room;
    for (const [key, record] of Object.entries(records))
      this[key] = typeof record === 'string' ? record : JSON.stringify(record);
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    if (sizeOf({ ...this, [key]: text }) > this.#room) throw new DOMException('full', 'QuotaExceededError');
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

export function sizeOf(texts) {
  return Object.entries(texts).flat().join('').length;
}

/** Makes local storage hold these records or texts, and refuse a write that would take it past `room` characters. */
export function fillStorage(records, { room = Infinity, session = {} } = {}) {
  // The warning of a failed save is expected there.
  if (room < Infinity) console.warn = () => undefined;
  Object.assign(globalThis, {
    localStorage: new WebStorage(records, room),
    sessionStorage: new WebStorage(session, Infinity),
    addEventListener: () => undefined,
    document: new EventTarget(),
  });
}

export function storedAt(key) {
  return JSON.parse(localStorage.getItem(key));
}
