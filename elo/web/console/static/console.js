// Keeps a page current and sends its forms in place. Every page works without it.
"use strict";

const page = document.getElementById("page");
const notice = document.getElementById("notice");
const OFFLINE = "The server is not answering.";
const SIGNED_OUT = "You are signed out. Sign in from another tab, and this page will go on.";

let etag = "";
let timer;
let isSending = false;
let sent = 0; // a poll that began before a form was sent may bring an older page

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
  const spare = [...node.childNodes];
  const pairs = [...fresh.childNodes].map((child) => {
    const place = spare.findIndex((old) => old.nodeName === child.nodeName && old.id === child.id);
    return [place < 0 ? child : spare.splice(place, 1)[0], child];
  });
  spare.forEach((old) => old.remove());
  let next = node.firstChild;
  for (const [kept, child] of pairs) {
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

function pollLater() {
  clearTimeout(timer);
  if (page.dataset.poll) timer = setTimeout(poll, page.dataset.poll * 1000);
}

async function poll() {
  const before = sent;
  try {
    if (document.hidden || isSending) return;
    const response = await fetch(location.href, { headers: { "If-None-Match": etag } });
    const fresh = response.status === 200 && (await read(response));
    if (asksForKey(response.url)) notice.textContent = SIGNED_OUT;
    else if (response.status >= 400) await complain(response);
    else if (before === sent) {
      if (notice.textContent !== notice.dataset.ofForm) notice.textContent = "";
      etag = response.headers.get("ETag");
      if (fresh) show(fresh);
    }
  } catch {
    notice.textContent = OFFLINE;
  } finally {
    pollLater();
  }
}

async function complain(response) {
  notice.textContent = (await read(response)).getElementById("cause")?.textContent ?? OFFLINE;
}

// What was typed stays until the server has taken it.
async function send(form, button) {
  const data = new FormData(form, button);
  const response = await fetch(form.action, { method: "POST", body: new URLSearchParams(data) });
  if (!response.ok) return complain(response);
  if (asksForKey(response.url)) return void (notice.textContent = SIGNED_OUT);
  const fresh = await read(response);
  const box = form.querySelector("textarea");
  if (box) box.value = box.value.replace(data.get(box.name), ""); // the typist may have gone on
  else form.reset();
  const details = form.closest("details");
  details?.removeAttribute("open");
  details?.querySelector("summary").focus();
  if (response.url !== location.href.split("#")[0]) history.replaceState(null, "", response.url);
  etag = "";
  show(fresh);
  if (box || !form.isConnected) document.getElementById("text")?.focus({ preventScroll: true });
  if (box) document.getElementById("log")?.scrollTo(0, 0);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post" || !form.closest("main") || asksForKey(location.href)) return;
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  sent += 1;
  notice.textContent = "";
  await send(form, event.submitter).catch(() => (notice.textContent = OFFLINE));
  notice.dataset.ofForm = notice.textContent;
  isSending = false;
  pollLater();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") notice.textContent = "";
  if (event.key === "Enter" && event.target.id === "text" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});

notice.addEventListener("click", () => (notice.textContent = ""));
document.addEventListener("visibilitychange", () => page.dataset.poll && poll());
pollLater();
