// The screen that stands in for the table until it is ready, or when it cannot be shown.
// It is part of index.html and keeps to old JavaScript, so that it works when nothing else does.

var loading = (function () {
  var failed = false;

  function part(id) {
    return document.getElementById(id);
  }

  function say(text, offerRetry) {
    if (part("loading-text").textContent !== text) part("loading-text").textContent = text;
    part("retry").hidden = !offerRetry;
    if (offerRetry && part("picture")) part("picture").remove(); // it would hide the message
  }

  function fail(text, cause) {
    if (failed) return;
    failed = true;
    say(text, true);
    // A Python traceback ends with the line that matters.
    part("loading-detail").textContent = String(cause || "").trim().split("\n").pop();
    part("loading-progress").hidden = part("table").hidden = true;
    part("loading").hidden = false;
    part("retry").focus();
  }

  function uncaught(event) {
    var cause = event.reason || event.error || event.message;
    if (cause instanceof SyntaxError) screen.tooOld(cause);
    else fail("FreeCell could not start.", cause);
  }

  var screen = {
    progress: function (fraction) {
      if (failed) return;
      part("loading-progress").value = fraction;
      say(fraction < 1 ? "Loading…" : "Shuffling…", false);
    },
    stalled: function () {
      if (!failed) say("The download has stalled. You can wait, or try again.", true);
    },
    downloadFailed: function (cause) {
      fail("FreeCell could not be downloaded. Check your connection.", cause);
    },
    tooOld: function (cause) {
      var versions = "Safari 16.4 (iOS 16.4), Chrome 112, Firefox 113, or later.";
      fail("FreeCell needs a recent browser with WebAssembly turned on: " + versions, cause);
    },
    crashed: function (cause) {
      var text = "FreeCell has stopped because of an error. Your saved games are untouched.";
      fail(text + " The details are in the browser's console.", cause);
    },
    finish: function () {
      part("loading").hidden = !failed;
      removeEventListener("error", uncaught);
      removeEventListener("unhandledrejection", uncaught);
    },
  };

  addEventListener("error", uncaught);
  addEventListener("unhandledrejection", uncaught);
  part("retry").onclick = function () {
    location.reload();
  };
  return screen;
})();
