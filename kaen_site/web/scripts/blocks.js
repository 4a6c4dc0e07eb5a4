// Small services for a lesson's blocks: copying, scrolling by keyboard, and printing.

import { element, find, say } from "./page.js";

const prose = find(".kaen-prose");

export function setUpBlocks() {
  if (navigator.clipboard)
    prose.querySelectorAll(".highlight:not(.no-copy) pre > code").forEach(offerCopy);

  const watcher = new ResizeObserver((entries) => entries.forEach(focusIfScrolling));
  const wide = "pre > code, table, .katex-display";
  for (const block of prose.querySelectorAll(wide)) watcher.observe(block);

  /** @type {HTMLDetailsElement[]} */
  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded = [...prose.querySelectorAll("details:not([open], .kaen-code, .kaen-screen-only)")];
    for (const details of unfolded) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of unfolded) details.open = false;
  });
}

/** @param {ResizeObserverEntry} entry */
function focusIfScrolling({ target }) {
  if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
  else target.removeAttribute("tabindex");
}

/** @param {HTMLElement} code */
function offerCopy(code) {
  const button = element("button", { type: "button", className: "kaen-copy" }, say("Copy"));
  button.addEventListener("click", async () => {
    const copy = element("div", {}, code.cloneNode(true));
    for (const extra of copy.querySelectorAll(".kaen-mark, .linenos")) extra.remove();
    await navigator.clipboard.writeText(copy.textContent);
    button.textContent = say("Copied");
    setTimeout(() => (button.textContent = say("Copy")), 2000);
  });
  code.closest(".highlight")?.append(button);
}
