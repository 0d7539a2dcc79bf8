// What was entered but not yet sent outlasts live updates, Back and reload.
const drafts = keeper("sessionStorage", "drafts", {});
const pageKey = () => drawnPath + (page().dataset.table ? location.search : "") + " ";
const draftKey = (form) => pageKey() + form.getAttribute("id");
const isField = (input) => input.name && (input.type !== "hidden" || "widget" in input.dataset) && input.type !== "file";
const fieldsNamed = (form, name) => all("input, select", form).filter((input) => input.name === name && isField(input));
const isTicked = (input) => input.type === "radio" || input.type === "checkbox";
let sendTimer, waitingTap;

function valuesOf(form, name) {
  return fieldsNamed(form, name).filter((input) => !isTicked(input) || input.checked).map((input) => input.value);
}

function setField(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

on("input", ({ target }) => {
  const { form } = target;
  if (!form || !isField(target)) return;
  (drafts.value[draftKey(form)] ||= {})[target.name] = valuesOf(form, target.name);
  drafts.save();
  if ("auto" in form.dataset) sendSoon(isTicked(target) ? 0 : 250);
});

// Forms marked `data-auto` send themselves, one at a time, for as long as they hold something unsent.
function sendSoon(delay) {
  clearTimeout(sendTimer);
  sendTimer = setTimeout(sendNow, delay);
}

const unsentForm = () => all("form[data-auto]").find((form) => drafts.value[draftKey(form)]);

function sendNow() {
  const form = unsentForm();
  if (form && !requests.size && !outbox.value.length) form.requestSubmit();
}

const refused = () => page().querySelector(".error, #refusal");

// A tap that leaves the page waits until the entries before it have been taken, also while offline.
on("htmx:confirm", (event) => {
  const { elt, issueRequest } = event.detail;
  if (elt.id === "offline" || "auto" in elt.dataset || !unsentForm() || refused()) return;
  event.preventDefault();
  const tapped = event.detail.triggeringEvent?.submitter;
  waitingTap = () => elt.isConnected && (tapped ? elt.requestSubmit(tapped) : issueRequest());
  sendNow();
});

function draftOf(form) {
  const key = draftKey(form);
  return { key, fields: { ...drafts.value[key] } };
}

// Forget what the server has taken, but not what was changed again while it was on its way.
function settleDraft({ key, fields }) {
  const draft = drafts.value[key] || {};
  for (const name in fields) if (String(draft[name]) === String(fields[name])) delete draft[name];
  if (!Object.keys(draft).length) delete drafts.value[key];
  drafts.save();
}

on("page:drawn", () => {
  // htmx puts the new address in place before it swaps, so the keys are those of the new page.
  for (const form of all("form")) {
    for (const [name, values] of Object.entries(drafts.value[draftKey(form)] || {})) {
      for (const input of fieldsNamed(form, name)) {
        if (isTicked(input)) input.checked = values.includes(input.value);
        else if (input.value !== values[0]) input.value = values[0];
      }
    }
  }
  if (unsentForm() && !refused()) return sendSoon(waitingTap ? 0 : 250);
  if (waitingTap && !refused()) setTimeout(waitingTap);
  waitingTap = null;
});

on("click", ({ target }) => {
  if (!target.closest("[data-discard], .cancel")) return;
  for (const form of all(".sheet form, #entry")) delete drafts.value[draftKey(form)];
  drafts.save();
}, true);
