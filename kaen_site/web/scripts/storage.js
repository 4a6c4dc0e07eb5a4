// The browser's storage, which may be blocked, full or hold nonsense. Then nothing is remembered.

import { siteUrl } from "./page.js";

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`kaen:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Whether it was stored. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`kaen:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false; // the page works as before; only the memory is lost
  }
}

/** Courses on one host share its storage, so each keeps its own entry. @param {string} name */
export const siteKey = (name) => `${name}:${new URL(siteUrl("")).pathname}`;

/**
 * One table of this site's, stored as `{ version, [field]: table }`.
 * @param {string} name @param {string} field @param {number} version
 */
export function siteTable(name, field, version) {
  const key = siteKey(name);
  return {
    /** @returns {Record<string, any>} */
    read() {
      const stored = recall(key);
      return stored?.version === version && stored[field] instanceof Object ? stored[field] : {};
    },
    /** Whether it was stored. A later format is not ours to overwrite. @param {object} table */
    write: (table) =>
      !(recall(key)?.version > version) && remember(key, { version, [field]: table }),
  };
}
