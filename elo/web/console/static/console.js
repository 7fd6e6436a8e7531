// Keeps a page current and sends its forms in place. Every page works without it.
"use strict";

const page = document.getElementById("page");
const notice = document.getElementById("notice");
const asking = document.getElementById("asking");
const OFFLINE = notice.dataset.offline;
const SIGNED_OUT = notice.dataset.signedOut;

let etag = "";
let timer;
let isSending = false;
let sent = 0; // a poll that began before a form was sent may bring an older page
let isAnswerShown = false; // the notice tells what became of a form, which no poll may replace
let queued; // the message box in which Enter was pressed meanwhile
let asked; // the form whose effects are being shown
const unanswered = new WeakMap(); // a form that is sent again must be known for the same one
const begunOn = new WeakMap(); // what a form showed when typing began, whatever polls brought since
const unsaved = new Set(); // the settings' forms that were typed in
const isLasting = (node) => node?.matches?.(".fault, #welcome"); // no later page brings these again

// Nodes are changed in place, which keeps focus, typed text, open details and scrolling.
function morph(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return;
  }
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  const spare = [...node.childNodes].filter((child) => !isLasting(child));
  const pairs = [...fresh.childNodes].map((child) => {
    const place = spare.findIndex((old) => old.nodeName === child.nodeName && old.id === child.id);
    return [place < 0 ? child : spare.splice(place, 1)[0], child];
  });
  spare.forEach((old) => old.remove());
  let next = node.firstChild;
  for (const [kept, child] of pairs) {
    while (isLasting(next)) next = next.nextSibling;
    // Text is what gives way, since an element that is moved loses its scrolling.
    while (kept !== child && kept.tagName && next && !next.tagName) next = next.nextSibling;
    if (kept === next) next = next.nextSibling;
    else node.insertBefore(kept, next);
    if (kept !== child) morph(kept, child);
  }
}

function show(fresh) {
  const focused = document.activeElement;
  document.title = fresh.title;
  morph(page, fresh.getElementById("page"));
  if (focused.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

const read = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
const asksForKey = (url) => new URL(url).pathname.endsWith("/console/sign-in");
const causeOf = async (response) => (await read(response)).getElementById("cause");

function dismiss() {
  notice.textContent = "";
  isAnswerShown = false;
}

function pollLater() {
  clearTimeout(timer);
  if (page.dataset.poll) timer = setTimeout(poll, page.dataset.poll * 1000);
}

async function poll() {
  const before = sent;
  const tell = (news) => before === sent && !isAnswerShown && (notice.textContent = news);
  try {
    if (document.hidden || isSending) return;
    const response = await fetch(location.href, { headers: { "If-None-Match": etag } });
    const fresh = response.status === 200 && (await read(response));
    if (asksForKey(response.url)) tell(SIGNED_OUT);
    else if (response.status >= 400) tell((await causeOf(response))?.textContent ?? OFFLINE);
    else if (before === sent) {
      tell("");
      etag = response.headers.get("ETag");
      if (fresh) show(fresh);
    }
  } catch {
    tell(OFFLINE);
  } finally {
    pollLater();
  }
}

// Each cause stands beside the field that is to blame, if the form has it.
async function complain(response, form) {
  const causes = [...(await read(response)).querySelectorAll("[data-field]")];
  const unplaced = [];
  for (const cause of causes.reverse()) {
    const isStale = cause.dataset.field === "seen";
    const field = form.elements.namedItem(isStale ? "value" : cause.dataset.field);
    if (isStale) setTimeout(poll); // to show how things stand now
    const folded = field?.closest?.("details");
    if (form.contains(folded ?? null)) folded.open = true;
    if (!field?.checkVisibility?.()) {
      unplaced.unshift(cause.textContent);
      continue;
    }
    const fault = Object.assign(document.createElement("p"), { className: "bad fault", role: "alert" });
    fault.textContent = cause.textContent;
    const holder = field.closest(".line") ?? field.closest("label") ?? form;
    holder.insertBefore(fault, holder.querySelector(":scope > .fault"));
    field.ariaInvalid = "true";
  }
  const faults = [...form.querySelectorAll(".fault")];
  form.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
  faults[0]?.scrollIntoView({ block: "center" }); // clear of the bar with the Save button
  if (faults.length > 1) unplaced.push(notice.dataset.faults, ...faults.map((each) => `• ${each.textContent}`));
  notice.textContent = causes.length ? unplaced.join("\n") : OFFLINE;
}

// What was typed stays until the server has taken it.
async function send(sending, button) {
  const data = new FormData(sending, button);
  const form = asking.contains(sending) ? asked : sending;
  form.querySelectorAll(".fault").forEach((fault) => fault.remove());
  form.querySelectorAll("[aria-invalid]").forEach((field) => (field.ariaInvalid = null));
  if (form === sending && unanswered.has(form)) data.set("drawn", unanswered.get(form));
  unanswered.set(form, data.get("drawn"));
  if (begunOn.has(form)) data.set("seen", begunOn.get(form));
  const body = sending.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  const response = await fetch(sending.action, { method: "POST", body });
  asking.close();
  if (response.status === 428) {
    asked = form;
    asking.replaceChildren((await read(response)).getElementById("effects"));
    return asking.showModal();
  }
  if (response.ok || response.status === 409) begunOn.delete(form);
  if (!response.ok) return complain(response, form);
  if (asksForKey(response.url)) return void (notice.textContent = SIGNED_OUT);
  const fresh = await read(response);
  unanswered.delete(form);
  unsaved.delete(form);
  const box = form.querySelector("#text");
  if (box) box.value = box.value.replace(data.get(box.name), ""); // the typist may have gone on
  else form.reset();
  const details = form.closest("details");
  details?.removeAttribute("open");
  details?.querySelector("summary").focus();
  const url = new URL(response.headers.get("Content-Location") ?? response.url, location);
  const isAnotherPage = url.pathname !== location.pathname;
  if (url.href !== location.href.split("#")[0]) history.replaceState(null, "", url);
  etag = "";
  if (isAnotherPage && !box) page.querySelector("main").replaceChildren(); // or typed text moves along
  show(fresh);
  if (isAnotherPage && !box) scrollTo(0, 0);
  page.querySelector("#made, #linked")?.scrollIntoView({ block: "nearest" });
  if (box || !(form.isConnected || isAnotherPage)) document.getElementById("text")?.focus({ preventScroll: true });
  if (box) document.getElementById("log")?.scrollTo(0, 0);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post" || !form.closest("main, dialog") || asksForKey(location.href)) return;
  event.preventDefault();
  // A message that is sent while another is on its way goes after it.
  if (isSending) return void (queued = form.querySelector("#text") ? form : queued);
  isSending = true;
  sent += 1;
  dismiss();
  form.ariaBusy = "true";
  await send(form, event.submitter).catch(() => (notice.textContent = OFFLINE));
  form.ariaBusy = null;
  isAnswerShown = notice.textContent !== "";
  isSending = false;
  pollLater();
  if (!isAnswerShown && !form.querySelector(".fault") && queued?.elements.text.value.trim()) queued.requestSubmit();
  queued = null;
});

document.addEventListener("input", ({ target: { form } }) => {
  if (form?.querySelectorAll(".fault").length > 1) dismiss(); // their list would cover the fields
  if (form?.elements.seen && !begunOn.has(form)) begunOn.set(form, form.elements.seen.value);
  if (form?.method === "post" && form.closest("main.settings")) unsaved.add(form);
});

addEventListener("beforeunload", (event) => {
  if ([...unsaved].some((form) => form.isConnected)) event.preventDefault();
});

document.addEventListener("click", (event) => {
  if (event.target.matches("[data-copies]")) {
    getSelection().selectAllChildren(document.getElementById(event.target.dataset.copies));
    if (navigator.clipboard) navigator.clipboard.writeText(getSelection().toString());
    else document.execCommand("copy"); // a page without HTTPS has no other way
  }
  // By the second click of a double one, another button may be under the pointer.
  if (event.detail > 1 && event.target.closest("button, #leave")) return event.preventDefault();
  if (event.target.id !== "leave" || !asking.open) return;
  event.preventDefault();
  asking.close();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") dismiss();
  if (event.key === "Enter" && event.target.id === "text" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});

for (const zones of document.querySelectorAll("select[data-own-zone]")) {
  const own = [...zones.options].find(({ value }) => value === Intl.DateTimeFormat().resolvedOptions().timeZone);
  if (own) own.selected = true;
}

function offerLink() {
  const form = document.getElementById("by-link");
  const token = new URLSearchParams(location.hash.slice(1)).get("link");
  if (!form || !token) return;
  history.replaceState(null, "", location.pathname + location.search);
  form.elements.link.value = token;
  form.hidden = false;
  document.getElementById("by-key").hidden = true;
}

offerLink();
addEventListener("hashchange", offerLink);
notice.addEventListener("click", dismiss);
document.addEventListener("visibilitychange", () => page.dataset.poll && poll());
pollLater();
