// The server's refusals, in the user's language.

import { t } from "./i18n.js";
import { refusalInChinese, refusalInEnglish } from "./refusals.js";

export class Refusal extends Error {
  /** @param {import("api").Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
    this.problem = problem;
  }
}

/** A fault that a page has already put in the user's words. */
export class Mistake extends Error {}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Mistake) return error.message;
  if (error instanceof DOMException && error.name === "TimeoutError") {
    return t("The server is not answering.", "服务器没有响应。");
  }
  if (!(error instanceof Refusal)) {
    console.error(error);
    return t("Something went wrong. Reload the page and try again.", "出错了，请刷新页面后重试。");
  }
  return t(refusalInEnglish(error.code, error.message), refusalInChinese(error.code, error.message));
}

/** @param {unknown} error @param {import("api").ErrorCode[]} codes */
export const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);
