// Applies the filter form as one types. Without this script, its button does the same.
import { byId, pageIn, request, whenTypingPauses } from "./dom.js";

const form = byId("filter");

const apply = whenTypingPauses(async () => {
  const address = `?${new URLSearchParams(new FormData(form))}`;
  const page = await request(address)
    .then((response) => pageIn(response, "results"))
    .catch((error) => error);
  if (page instanceof Error) return byId("count").replaceChildren(page.message);
  byId("results").replaceWith(page.getElementById("results"));
  byId("count").textContent = page.getElementById("count").textContent;
  history.replaceState(null, "", address);
});

form.addEventListener("input", apply);
