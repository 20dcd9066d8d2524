// The tab's title: the page's name, after any news.

let name = "";
let news = "";

function draw() {
  document.title = [news && `● ${news}`, name, name ? "Fupan" : "Fupan 复盘"].filter(Boolean).join(" · ");
}

/** @param {string} text */
export function setTitle(text) {
  name = text;
  draw();
}

/** @param {string} text */
export function setTitleNews(text) {
  news = text;
  draw();
}
