// Sees that a page opens, or says why it does not. It is ES5, so that the oldest browser can be told.
/* global chooseLanguage */
(function () {
  var RETRIES_KEY = "farmwidgets.retries";
  var MOST_RETRIES = 2;
  var PATIENCE = 20000; // after the page itself has come
  var LONGEST = 40000; // for the page itself
  var root = document.documentElement;
  var began = Date.now();
  var arrived = null;

  /** The newest things that the pages rely on. Safari 16.4, Chrome 112 and Firefox 112 have them all. */
  function isRecent() {
    try {
      new RegExp("(?<=a)b");
      return Boolean(
        CSS.supports("container-type", "inline-size") &&
        "inert" in HTMLElement.prototype &&
        window.structuredClone &&
        window.HTMLDialogElement &&
        [].at
      );
    } catch (missing) {
      return false;
    }
  }

  /** The static site also needs a worker that is a module, which came with Firefox 114. */
  function hasModuleWorkers() {
    var asked = false;
    var options = {
      get type() {
        asked = true;
        throw new Error("No worker is wanted");
      },
    };
    try {
      new Worker("data:,", /** @type {any} */ (options));
    } catch (expected) {
      // Only a browser that knows the option reads it.
    }
    return asked;
  }

  function retries(count) {
    try {
      if (count !== undefined) sessionStorage.setItem(RETRIES_KEY, count);
      return Number(sessionStorage.getItem(RETRIES_KEY));
    } catch (refused) {
      return MOST_RETRIES; // they could not be counted, so they might never end
    }
  }

  /** As the page was first asked for, since a reload tells a lesson that the same pupil is back. */
  function askAgain() {
    var arrival = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
    if (/#/.test(location.href) || (arrival && arrival.type === "reload")) location.reload();
    else location.replace(location.href);
  }

  function watch() {
    if (document.readyState !== "loading") arrived = arrived || Date.now();
    var loading = document.getElementById("fw-loading");
    if (arrived && !(loading && loading.offsetHeight)) {
      root.removeAttribute("data-opening");
      return retries(0);
    }
    var cells = document.getElementById("rendered_cells");
    var failed =
      root.hasAttribute("data-failed") || (cells && /Error displaying widget/.test(cells.textContent));
    var late = arrived ? Date.now() - arrived > PATIENCE : Date.now() - began > LONGEST;
    // A slow page has one more try, a broken one two. Either may still open behind the offer.
    var allowed = failed ? MOST_RETRIES : late && arrived ? 1 : 0;
    if (retries() < allowed) {
      retries(retries() + 1);
      return askAgain();
    }
    if (failed || late) root.setAttribute("data-opening", "stalled");
    setTimeout(watch, 300);
  }

  function noteFailure(event) {
    if (event.target instanceof HTMLScriptElement && !event.target.async)
      root.setAttribute("data-failed", "");
  }

  root.lang = chooseLanguage(["en", "fr"]);
  if (!isRecent() || (root.hasAttribute("data-site") && !hasModuleWorkers()))
    return root.setAttribute("data-opening", "too-old");
  // A download that is still coming is not late.
  addEventListener("fw-progress", function () {
    arrived = arrived && Date.now();
  });
  // A page that asked the reader something, and now waits again.
  addEventListener("fw-waiting", function () {
    arrived = Date.now();
    watch();
  });
  addEventListener("error", noteFailure, true);
  addEventListener("fw-failed", function () {
    root.setAttribute("data-failed", "");
  });
  watch();
})();
