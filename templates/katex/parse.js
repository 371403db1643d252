// Runs in Duktape, which knows only ES5, after KaTeX has loaded.
"use strict";

// KaTeX's \message and \show write here.
self.console = { log: function () {}, warn: function () {}, error: function () {} };

// The one newer function that KaTeX's parser calls.
Object.defineProperty(Array.prototype, "fill", {
  value: function (item) {
    for (var i = 0; i < this.length; i++) {
      this[i] = item;
    }
    return this;
  },
});

// Takes a formula in UTF-8. Gives null, or the reason in UTF-8 and, if it is known, the byte at fault.
self.parse = (function () {
  var CONTEXT = 15; // the characters that KaTeX quotes from before the fault
  var decoder = new TextDecoder();
  var encoder = new TextEncoder();
  var macros = {}; // shared as in the page, for the definitions that sprig leaves to KaTeX

  function describe(tex, error) {
    var message = error.message.replace(/^KaTeX parse error: /, "");
    var parts = /^([\s\S]*?) at (?:position \d+|end of input): ([\s\S]*)$/.exec(message);
    var fault = { reason: encoder.encode(parts ? parts[1] : message) };
    // The position may be in one of KaTeX's own macros, and then the quotation is from there too.
    var before = tex.slice(0, error.position);
    var quoted = before.slice(-CONTEXT) + tex.charAt(error.position);
    if (parts && parts[2].indexOf(quoted) === (before.length > CONTEXT ? 1 : 0)) {
      fault.offset = encoder.encode(before).length;
    }
    return fault;
  }

  function parse(bytes, displayMode) {
    var tex = decoder.decode(bytes);
    try {
      katex.__parse(tex, { displayMode: displayMode, macros: macros, strict: false });
      return null;
    } catch (error) {
      if (error instanceof RangeError) {
        return { reason: encoder.encode("it is too long or nested too deeply") };
      }
      return describe(tex, error);
    }
  }

  // A script that is not KaTeX, or needs more than Duktape has, fails here.
  katex.__parse("x^2", {});
  return parse;
})();
