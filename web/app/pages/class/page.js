// A class's own address. It leads to what to teach next once there is any, and until then to the lesson.

import { get } from "../../core/api.js";

/** @param {import("../../routes.js").Page} page */
export default async function classPage({ params: [id], query, signal }) {
  /** @type {import("api").Class} */
  const { role } = await get(`classes/${id}`, {}, signal);
  const open = (/** @type {string} */ tab) => location.replace(`#/class/${id}/${tab}`);
  if (role === "pupil") return open("mine");
  // Only the lesson's form takes a query.
  if (String(query)) return open(`lesson?${query}`);
  const { items } = await get(`classes/${id}/themes`, { limit: 1 }, signal);
  open(items.length ? "themes" : "lesson");
}
