// The page's own address: what a link brought, and what a reload comes back to.

/** Chat apps take the punctuation after a link for a part of it. @param {string} text */
export const withoutTail = (text) => text.trim().replace(/[.,;:!?)/]+$/, "");

/** A value in the address's query. @param {string} name */
export function linked(name) {
  const value = new URLSearchParams(withoutTail(location.search)).get(name);
  return value && withoutTail(value);
}

/** Changes the address without adding a step to the Back button. @param {string} url */
export const setAddress = (url) => history.replaceState(history.state, "", url);

/** Notes which stored game this tab shows. @param {string} key */
export const setShownKey = (key) => history.replaceState({ key }, "");

/** The game that this tab showed before it was reloaded. @returns {string | undefined} */
export const shownKey = () => history.state?.key;
