// What the reader has chosen in a playground: kept in the address, and the challenges met in storage.

import { siteTable } from "./storage.js";

/**
 * @import { Scene, Settings } from "./playground-marks.js"
 * @typedef {{ challenge: string, settings: Settings }} Choice The challenge is "" in free play.
 */

const met = siteTable("playground", "met", 1);

/** @param {Scene} scene @param {string} challenge @param {string} control */
export function allowedValues(scene, challenge, control) {
  const all = scene.controls[control].values.map(([value]) => value);
  return challenge ? scene.challenges[challenge].allowed[control] : all;
}

/**
 * Whatever is missing, unknown or against the challenge's rules keeps its starting value.
 * @param {Scene} scene @returns {Choice}
 */
export function readAddress(scene) {
  const asked = new URLSearchParams(location.search);
  const challenge = Object.keys(scene.challenges).find((id) => id === asked.get("challenge")) ?? "";
  const settings = {
    ...(challenge ? scene.challenges[challenge].start : scene.states[0].settings),
  };
  for (const name of Object.keys(settings)) {
    const value = asked.get(name) ?? "";
    if (allowedValues(scene, challenge, name).includes(value)) settings[name] = value;
  }
  return { challenge, settings };
}

/** @param {Choice} choice */
export function writeAddress({ challenge, settings }) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries({ challenge, ...settings })) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  history.replaceState(history.state, "", address);
  dispatchEvent(new Event("kaen:address"));
}

/** @returns {string[]} */
export const recallMet = () => Object.values(met.read());

/** @param {string} challenge */
export const rememberMet = (challenge) => met.write([...new Set([...recallMet(), challenge])]);
