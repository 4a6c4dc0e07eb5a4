// Remembers the page and section being read, and offers them on the home page.

import { element, find, say } from "./page.js";
import { pageName } from "./progress.js";
import { recall, remember, siteKey } from "./storage.js";

const VERSION = 1;
const KEY = siteKey("place");

export function setUpResume() {
  const page = pageName(location);
  if (page === "index") return addEventListener("pageshow", offer);
  if (!document.querySelector("a.kaen-lesson[aria-current]")) return;
  /** @param {string} section */
  const keep = (section) => remember(KEY, { version: VERSION, page, section });
  keep(location.hash.slice(1));
  addEventListener("kaen:place", (event) => event instanceof CustomEvent && keep(event.detail));
}

function offer() {
  const stored = recall(KEY);
  const lessons = [...document.querySelectorAll("a.kaen-lesson")];
  const lesson = lessons.find((link) => pageName(link) === stored?.page);
  if (stored?.version !== VERSION || !lesson) return;
  const title = lesson.querySelector(".kaen-lesson-title")?.textContent ?? "";
  const link = element("a", { className: "kaen-button kaen-primary", href: lesson.href });
  Object.assign(link, { hash: stored.section, textContent: say("Continue: {}", title) });
  document.querySelector(".kaen-resume")?.remove();
  const opening = document.querySelector(".kaen-lead") ?? find(".kaen-prose h1");
  opening.after(element("p", { className: "kaen-resume" }, link));
}
