// Small facts that belong to this browser, and so do not travel with the history.

/** What blocked storage has refused, which holds for this visit only. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} name @returns {unknown} */
export function preference(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`rollover.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: boolean | number | string) => void} */
export function setPreference(name, value) {
  try {
    localStorage.setItem(`rollover.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}
