// The entry: sets up what every page has, and fetches other features only where they are used.

import { setUpBlocks } from "./blocks.js";
import { setUpFeatures } from "./features.js";
import { setUpMenu } from "./menu.js";
import { find } from "./page.js";
import { followPlace } from "./place.js";
import { markFinishedLessons } from "./progress.js";
import { setUpResume } from "./resume.js";
import { setUpScheme } from "./scheme.js";

setUpScheme();
setUpMenu();
setUpResume();
followPlace();
setUpBlocks();
markFinishedLessons();
offerSearch();
setUpFeatures();
if (document.documentElement.lang === "th" && CSS.supports("-moz-appearance", "none"))
  import("./thai-closers.js").then((feature) => feature.tieClosers());

function offerSearch() {
  const dialog = find("dialog.kaen-search");
  let isSetUp = false;
  const open = () => {
    // Opened before its code arrives, so that a phone shows its keyboard and no key is lost.
    dialog.showModal();
    find("input", dialog).select();
    if (!isSetUp) import("./search.js").then((feature) => feature.default(dialog));
    isSetUp = true;
  };
  find(".kaen-search-button").addEventListener("click", open);
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("a, button")))
      dialog.close();
  });
  // Escape in a search field would only empty it.
  dialog.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || document.activeElement?.matches(":read-write") || dialog.open) return;
    event.preventDefault();
    open();
  });
}
