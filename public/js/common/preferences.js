// Switches that belong to this browser, and so do not travel with the history. Blocked storage forgets them.

/** @param {string} name */
export function isOn(name) {
  try {
    return localStorage.getItem(`rollover.${name}`) === "true";
  } catch {
    return false;
  }
}

/** @type {(name: string, on: boolean) => void} */
export function turn(name, on) {
  try {
    localStorage.setItem(`rollover.${name}`, `${on}`);
  } catch {
    // It holds for this visit only.
  }
}
