// Tells the user of a browser that is too old. It is ES5 and no module, so that any browser can run it, and a file of
// its own, because the Content-Security-Policy allows no script in the page.

(function () {
  var english =
    "This browser is too old for Fupan. Use Safari 16, Chrome 109, Edge 109, Firefox 121, or anything later.";
  var chinese = "此浏览器版本过旧，无法使用复盘。请使用 Safari 16、Chrome 109、Edge 109、Firefox 121 或更新的版本。";

  /** Each is the last that its browser gained of the things that the app needs. */
  function isRecentEnough() {
    if (!window.CSS || !CSS.supports) return false;
    var safari = CSS.supports("container-type", "inline-size");
    var chrome = CSS.supports("height", "1dvh");
    var firefox = CSS.supports("selector(:has(a))");
    return safari && chrome && firefox;
  }

  /** @param {string} language @param {string} text */
  function paragraph(language, text) {
    var element = document.createElement("p");
    element.lang = language;
    element.appendChild(document.createTextNode(text));
    return element;
  }

  if (isRecentEnough()) return;
  var message = document.createElement("div");
  message.className = "old-browser stack narrow";
  message.appendChild(paragraph("en", english));
  message.appendChild(paragraph("zh-Hans", chinese));
  document.getElementsByTagName("main")[0].appendChild(message);
})();
