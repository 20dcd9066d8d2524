// The operator's terms of use and privacy notice.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** None if the operator has linked neither. @param {import("api").Server} server */
export function legalLinks({ terms, privacy }) {
  const documents = [
    [terms, t("Terms of use", "使用条款")],
    [privacy, t("Privacy notice", "隐私声明")],
  ];
  return documents.flatMap(([href, label]) =>
    href ? [h("a", { href, target: "_blank", rel: "noopener" }, label)] : [],
  );
}

/** For a form that makes an account. It stops the form until it is ticked. @param {import("api").Server} server */
export function acceptTerms(server) {
  const links = legalLinks(server);
  const label = server.terms
    ? t("I have read these, and I agree", "我已阅读并同意")
    : t("I have read this", "我已阅读");
  const box = h("label", { class: "check" }, h("input", { type: "checkbox", required: true }), label);
  return links.length > 0 && h("div", { class: "stack" }, h("p", { class: "row" }, links), box);
}
