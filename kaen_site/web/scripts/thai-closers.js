// Firefox may start a line with the bracket or quotation mark that ends Thai text, word joiner or not.

import { element, find } from "./page.js";

const CLOSED = /\p{Script=Thai}+(?=[)\]”’])/gu;
const words = new Intl.Segmenter("th", { granularity: "word" });

export function tieClosers() {
  const walker = document.createTreeWalker(find(".kaen-prose"), NodeFilter.SHOW_TEXT);
  const ties = [];
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    for (const { 0: run, index } of node.data.matchAll(CLOSED)) {
      if (!flows(node.parentElement)) continue;
      const tie = new Range();
      tie.setStart(node, index + (words.segment(run).containing(run.length - 1)?.index ?? 0));
      tie.setEnd(node, index + run.length + 1);
      ties.push(tie);
    }
  }
  for (const tie of ties.reverse())
    tie.surroundContents(element("span", { className: "kaen-tied" }));
}

/** Whether a span inside it would be just more of its text. @param {Element | null} parent */
function flows(parent) {
  if (!parent || parent.closest("pre, svg, select, textarea")) return false;
  return !/flex|grid/.test(getComputedStyle(parent).display);
}
