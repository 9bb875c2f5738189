import { button, element } from "./dom.js";

function spanNode({ kind, text, url }) {
  if (kind === "link") return element("a", { href: url, target: "_blank", rel: "noreferrer" }, text);
  return kind === "text" ? text : element(kind, {}, text);
}

function blockNode({ kind, label, spans = [], code, items }) {
  const content = spans.map(spanNode);
  if (kind === "heading") return element("h2", {}, content);
  if (kind === "note") return element("p", { className: "faint small" }, content);
  if (kind === "list")
    return element(
      "ul",
      {},
      items.map((item) => element("li", {}, item.map(spanNode))),
    );
  const body = element("div", {}, content, code && element("pre", {}, code));
  return element("div", { className: label ? "labelled" : "" }, label && element("b", {}, label), body);
}

export function replyNode({ blocks, actions }, onPress) {
  const buttons = actions.map(({ label, command }) => button(label, () => onPress(command)));
  return element(
    "article",
    { className: "reply card" },
    blocks.map(blockNode),
    buttons.length > 0 && element("div", { className: "row" }, buttons),
  );
}
