// elo's web chat: <script src=".../chat/widget.js" data-tenant="ID" async></script>
// Everything is built from nodes and text, never from markup, so a message cannot become a page.
(async () => {
  "use strict";

  const WORDS = {
    en: {
      open: "Open the chat", close: "Close the chat", unread: "new messages", log: "Messages",
      hint: "Hello! How can we help?", message: "Your message", send: "Send", options: "Options",
      customer: "You", bot: "Assistant", operator: "Operator", download: "Download",
      book: "Book a visit", prices: "What are your prices?",
      typing: "Writing an answer…", offline: "No connection. Trying again…",
      slow: "Too many messages. Yours will be sent in a moment.",
      refused: "That message could not be sent.", missing: "That document could not be fetched.",
      long: "That message is too long. Please shorten it, or send it in parts.",
    },
    ru: {
      open: "Открыть чат", close: "Закрыть чат", unread: "новые сообщения", log: "Сообщения",
      hint: "Здравствуйте! Чем можем помочь?", message: "Ваше сообщение", send: "Отправить",
      book: "Записаться", prices: "Какие у вас цены?",
      options: "Варианты", customer: "Вы", bot: "Помощник", operator: "Оператор",
      download: "Скачать", typing: "Пишем ответ…", offline: "Нет связи. Пробуем снова…",
      slow: "Слишком много сообщений. Ваше скоро будет отправлено.",
      refused: "Не удалось отправить сообщение.", missing: "Не удалось получить документ.",
      long: "Сообщение слишком длинное. Сократите его или отправьте по частям.",
    },
  };
  const LONGEST = 8000; // elo's limit, in characters
  const MENU = /(\n\n?1\. .*(?:\n\d+\. .*)*)$/;
  const LINK = /(https?:\/\/[^\s<>"«»]*[^\s<>"«».,;:!?)'])/;
  const PHONE = "(max-width: 520px), (max-height: 460px)";
  const STYLE = `
    :host { all: initial !important }
    * { box-sizing: border-box }
    [hidden] { display: none !important }
    .chat { font: 16px/1.4 system-ui, sans-serif; color: #1c2024; color-scheme: light; direction: ltr }
    button, textarea { font: inherit; color: inherit }
    button { border: 0; background: none; cursor: pointer }
    :focus-visible { outline: 2px solid #1c2024; outline-offset: 2px }
    svg { width: 24px; height: 24px; fill: none; stroke: currentColor; stroke-width: 2;
          stroke-linecap: round; stroke-linejoin: round }
    .round { display: grid; place-items: center; flex: none; width: 44px; height: 44px; padding: 0;
             border-radius: 50%; background: var(--colour); color: var(--on-colour) }
    .launcher, dialog { position: fixed; inset: auto 20px 20px auto; z-index: 2147483000;
                        box-shadow: 0 6px 28px #0004 }
    .launcher { width: 58px; height: 58px }
    .unread::after { content: ""; position: absolute; top: 0; right: 0; width: 14px; height: 14px;
                     border: 2px solid #fff; border-radius: 50%; background: #d92d20 }
    dialog { width: 380px; height: min(620px, 100dvh - 40px); max-width: none; max-height: none;
             margin: 0; padding: 0; border: 0; border-radius: 16px; background: #fff; color: inherit;
             overflow: hidden }
    dialog[open] { display: flex; flex-direction: column }
    header { display: flex; align-items: center; padding: 6px 6px 6px 18px;
             background: var(--colour); color: var(--on-colour) }
    header :focus-visible { outline-color: currentColor; outline-offset: -4px }
    h2 { flex: 1; margin: 0; font-size: 17px; overflow-wrap: anywhere }
    .scroll { flex: 1; padding: 14px; overflow-y: auto; overscroll-behavior: contain; outline-offset: -2px }
    .line { width: fit-content; max-width: 88%; margin: 0 0 8px; padding: 8px 12px;
            border: 1px solid transparent; border-radius: 14px; background: #f1f3f5;
            white-space: pre-wrap; overflow-wrap: anywhere; position: relative }
    .customer { margin-left: auto; background: var(--colour); color: var(--on-colour) }
    .unsent { opacity: .7 }
    .by { display: block; font-size: 12px; font-weight: 600 }
    .line:not(.operator) .by, .on-buttons { position: absolute; width: 1px; height: 1px; overflow: hidden;
                                            clip-path: inset(50%); white-space: nowrap }
    .choice { min-height: 44px; margin: 6px 6px 0 0; padding: 6px 14px; border: 1px solid var(--colour);
              border-radius: 22px; background: #fff; text-align: start }
    .scroll:has(.on-buttons) [role=group] > .choice { counter-increment: option }
    .scroll:has(.on-buttons) [role=group] > .choice::before { content: counter(option) ". " / "" }
    .choice:hover { background: #f1f3f5 }
    .status { min-height: 22px; margin: 0; padding: 0 16px; font-size: 13px; color: #59636e }
    form { display: flex; gap: 8px; align-items: end; padding: 10px; border-top: 1px solid #dde1e6 }
    textarea { flex: 1; min-width: 0; min-height: 44px; max-height: 130px; padding: 10px 12px;
               border: 1px solid #868e96; border-radius: 12px; background: #fff; resize: none;
               field-sizing: content }
    .whole-page dialog { inset: 0; width: min(640px, 100%); height: 100dvh; margin: auto; border-radius: 0 }
    .whole-page header { min-height: 56px }
    .whole-page header button { display: none }
    @media ${PHONE} {
      dialog, .whole-page dialog { inset: var(--top, 0) 0 auto; width: 100%; height: var(--height, 100dvh); border-radius: 0 }
    }
    @media print { .chat { display: none } }`;

  const { src, dataset } = document.currentScript;
  const api = new URL(`${encodeURIComponent(dataset.tenant?.trim())}/`, src);
  const language = [dataset.language, document.documentElement.lang, navigator.language, "en"]
    .map((tag) => tag?.slice(0, 2).toLowerCase())
    .find((code) => WORDS[code]);
  const words = WORDS[language];
  const isWholePage = "wholePage" in dataset; // then the window is open, and stays so
  const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

  // What outlasts a reload. Where storage is forbidden, the chat lasts as long as the page.
  const memory = {};
  function recall(name) {
    try { return JSON.parse(localStorage.getItem(`elo ${api} ${name}`)) ?? memory[name]; }
    catch { return memory[name]; }
  }
  function keep(name, value) {
    try { localStorage.setItem(`elo ${api} ${name}`, JSON.stringify(value)); }
    catch { memory[name] = value; }
  }
  const unsent = () => recall("unsent") ?? [];

  // Resolves to the response and its whole body. An outage is status 0.
  async function call(path, { token, headers = {}, json, signal, method } = {}) {
    if (token) headers.Authorization = `Bearer ${token}`;
    if (json) headers["Content-Type"] = "application/json";
    try {
      const response = await fetch(new URL(path, api), {
        method, headers, body: JSON.stringify(json), cache: "no-store", credentials: "omit",
        signal: signal ?? AbortSignal.timeout(40_000),
      });
      const blob = await response.blob();
      const isJson = blob.size && blob.type.startsWith("application/json");
      const { ok, status } = response;
      return { ok, status, headers: response.headers, blob, json: isJson && JSON.parse(await blob.text()) };
    } catch {
      return { ok: false, status: 0 };
    }
  }
  const willPass = ({ status }) => !status || status === 429 || status >= 500;
  const pauseAfter = (answer) => sleep(Number(answer.headers?.get("Retry-After")) || 1 + 2 * Math.random());

  function make(tag, attributes = {}, ...children) {
    const node = ["svg", "path"].includes(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "function") node.addEventListener(name, value);
      else node.setAttribute(name, value);
    }
    node.append(...children);
    return node;
  }
  const icon = (d) => make("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, make("path", { d }));

  // White or black, whichever has more contrast by WCAG's measure.
  function readableOn(colour) {
    const [red, green, blue] = colour.match(/\w\w/g).map((hex) => (parseInt(hex, 16) / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
  }

  if (!/^[\da-f-]{32,36}$/i.test(dataset.tenant?.trim())) {
    return console.error("elo: data-tenant must be the `id` in the tenant's file, a UUID, and not its name.");
  }

  // A site that swaps its body, as Turbo does, runs this script again on every page.
  const started = (window[Symbol.for("elo chats")] ??= new Set());
  if (started.has(api.href)) return;
  started.add(api.href);

  // A refused origin looks like an outage to a script, so the pauses grow.
  let look = await call("look");
  for (let pause = 1; !look.ok; pause = Math.min(2 * pause, 300)) {
    if (pause === 1) console.warn("elo: no chat yet. Is this site among the tenant's channels.web.origins?");
    await sleep(pause);
    look = await call("look");
  }

  // The window.

  const launcher = make("button", { class: "round launcher", "aria-haspopup": "dialog", click: open },
    icon("M4 5h16v11H10l-5 4v-4H4z"));
  const hint = make("p", { class: "line" }, words.hint);
  const log = make("div", { role: "log", "aria-label": words.log });
  const options = make("div", { role: "group", "aria-label": words.options });
  const scroll = make("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": words.log },
    hint, log, options);
  const status = make("p", { class: "status", role: "status" });
  const input = make("textarea", {
    rows: 1, dir: "auto", enterkeyhint: "send", autofocus: "",
    placeholder: words.message, "aria-label": words.message,
    keydown(event) {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
    },
  });
  const dialog = make("dialog", {
    "aria-labelledby": "name",
    close() { launcher.hidden = false; launcher.focus(); },
    keydown(event) {
      event.stopPropagation(); // or the page's own shortcuts would fire as the visitor types
      if (event.key === "Escape" && !isWholePage) dialog.close();
    },
  },
    make("header", {}, make("h2", { id: "name" }, look.json.name),
      make("button", { class: "round", "aria-label": words.close, click: () => dialog.close() },
        icon("M6 6l12 12M18 6L6 18"))),
    scroll, status,
    make("form", { submit }, input,
      make("button", { class: "round", "aria-label": words.send }, icon("M12 19V5M6 11l6-6 6 6"))));
  const chat = make("div", { class: isWholePage ? "chat whole-page" : "chat", lang: language }, launcher, dialog);
  chat.style.setProperty("--colour", look.json.colour);
  chat.style.setProperty("--on-colour", readableOn(look.json.colour));

  const labels = look.json.starters[language]?.map((name) => words[name]);
  const starters = labels?.length ? { labels } : null; // the buttons of an empty chat
  const NOTHING = { lines: [], offer: null };
  let spoken = NOTHING, version = null, trouble = "", notice = "", isSending = false, reading;
  const shown = new Map(); // a line's id to its node
  const stored = new Map(); // lines that elo has taken, until they come back from it

  // The newest line stays in sight, also when the window shrinks, unless the visitor scrolls up.
  let isAtEnd = true, lastTop = 0;
  function toEnd() {
    scroll.scrollTop = scroll.scrollHeight;
    [isAtEnd, lastTop] = [true, scroll.scrollTop];
  }
  scroll.addEventListener("scroll", () => {
    const isNearEnd = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 60;
    if (isNearEnd || scroll.scrollTop < lastTop) isAtEnd = isNearEnd;
    lastTop = scroll.scrollTop;
  });
  new ResizeObserver(() => isAtEnd && toEnd()).observe(scroll);

  function open() {
    if (matchMedia(PHONE).matches && !isWholePage) dialog.showModal(); // it covers the page, so it holds the focus
    else dialog.show();
    launcher.hidden = true;
    draw();
    toEnd();
    input.focus();
  }

  function submit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if ([...text].length > LONGEST) { // `maxlength` would drop the end of a pasted text unseen
      notice = words.long;
      return draw();
    }
    if (text) say(text.toWellFormed?.() ?? text);
    input.value = "";
  }

  // Nodes are added, never rebuilt, so that a screen reader reads each line once.
  function draw() {
    for (const { id } of spoken.lines) stored.delete(id);
    const own = [...stored.values(), ...unsent()].map((each) => ({ ...each, by: "customer" }));
    const lines = new Map([...spoken.lines, ...own].map((line) => [line.id, line]));
    for (const [id, node] of shown) if (!lines.has(id)) { node.remove(); shown.delete(id); }
    const waiting = new Set(unsent().map(({ id }) => id));
    let next = log.firstChild;
    for (const [id, line] of lines) {
      if (!shown.has(id)) shown.set(id, nodeOf(line));
      const node = shown.get(id);
      node.classList.toggle("unsent", waiting.has(id));
      if (node === next) next = next.nextSibling;
      else log.insertBefore(node, next);
    }
    drawOffer(own.length ? null : lines.size ? spoken.offer : starters);
    const said = trouble || notice || (spoken.is_awaiting_bot ? words.typing : "");
    if (status.textContent !== said) status.textContent = said;
    if (isAtEnd) toEnd();

    const last = spoken.lines.findLast((line) => line.by !== "customer")?.id;
    if (dialog.open && last) keep("read", last);
    const isUnread = Boolean(last) && last !== recall("read");
    launcher.classList.toggle("unread", isUnread);
    launcher.setAttribute("aria-label", isUnread ? `${words.open}: ${words.unread}` : words.open);
  }

  function nodeOf({ by, text, documents = [] }) {
    const papers = documents.map((paper) => make("button", {
      class: "choice", "aria-label": `${words.download} ${paper.title}`, click: () => download(paper),
    }, `↓ ${paper.title}`));
    const linked = (piece) => piece.split(LINK).map((part, index) =>
      index % 2 ? make("a", { href: part, target: "_blank", rel: "noopener noreferrer" }, part) : part);
    const [body, menu = ""] = text.split(MENU);
    const parts = by === "customer" ? [text] : [...linked(body), make("span", { class: "menu" }, ...linked(menu))];
    return make("div", { class: `line ${by}` },
      make("span", { class: "by" }, `${words[by]}: `), make("div", { dir: "auto" }, ...parts), ...papers);
  }

  function drawOffer(offer) {
    options.hidden = !offer;
    // While the buttons show them, the same options are not listed above as well.
    const listed = offer?.labels.map((label, index) => `${index + 1}. ${label}`).join("\n");
    for (const [id, node] of shown) {
      const menu = node.querySelector(".menu");
      menu?.classList.toggle("on-buttons", id === offer?.under && menu.textContent.trim() === listed);
    }
    if (options.dataset.offer === JSON.stringify(offer)) return;
    options.dataset.offer = JSON.stringify(offer);
    options.replaceChildren(...(offer?.labels ?? []).map((label) => make("button", {
      class: "choice",
      click() {
        (matchMedia(PHONE).matches ? scroll : input).focus(); // the button is about to go
        say(label, offer.under);
      },
    }, label)));
  }

  // Saved, never opened: a page opened from here would run with the shop's origin.
  async function download({ run_id, name }) {
    const answer = await call(`documents/${run_id}/${encodeURIComponent(name)}`, { token: recall("token") });
    notice = answer.ok ? "" : words.missing;
    draw();
    if (!answer.ok) return;
    const href = URL.createObjectURL(new Blob([answer.blob], { type: "application/octet-stream" }));
    const filename = answer.headers.get("Content-Disposition").split("''")[1];
    make("a", { href, download: decodeURIComponent(filename) }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  // Sending. A message keeps its id through every retry and reload, so it counts once.

  function say(text, under) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-").padEnd(8, "_");
    keep("unsent", [...unsent(), { id, text, under }]);
    notice = "";
    draw();
    toEnd();
    sendAll();
  }

  async function sendAll() {
    if (isSending) return;
    isSending = true;
    for (let message; (message = unsent()[0]); ) {
      const answer = await send(message);
      trouble = !willPass(answer) ? "" : answer.status === 429 ? words.slow : words.offline;
      if (!willPass(answer) && answer.status !== 401) {
        keep("unsent", unsent().filter(({ id }) => id !== message.id));
        if (answer.ok) stored.set(message.id, message);
        else notice = answer.status === 409 ? answer.json.errors[0].cause : words.refused;
        if (!answer.ok && !message.under) input.value ||= message.text;
        reading?.abort();
      }
      draw();
      if (!answer.ok) await pauseAfter(answer);
    }
    isSending = false;
  }

  async function send(message) {
    if (!recall("token")) {
      const started = await call("visitors", { method: "POST" });
      if (!started.ok) return started;
      keep("token", recall("token") ?? started.json.token); // another tab may have been first
    }
    const token = recall("token");
    const answer = await call("messages", { method: "POST", token, json: message });
    if (answer.status === 401) forget(token);
    return answer;
  }

  // Its dialog has been erased, so the next message begins another.
  function forget(token) {
    if (recall("token") === token) keep("token", null);
    stored.clear();
    [spoken, version] = [NOTHING, null];
  }

  // Reading: one request at a time, which elo holds until there is news. A hidden tab makes none.

  async function readForEver() {
    for (;;) {
      const { signal } = (reading = new AbortController()), token = recall("token");
      if (!token || document.hidden) {
        await new Promise((wake) => signal.addEventListener("abort", wake));
        continue;
      }
      const late = setTimeout(() => reading.abort(), 40_000);
      const headers = version && trouble !== words.offline ? { "If-None-Match": version } : {};
      const answer = await call("messages", { token, headers, signal });
      clearTimeout(late);
      if (signal.aborted) continue;
      if (answer.ok) [spoken, version] = [answer.json, answer.headers.get("ETag")];
      else if (answer.status === 401) forget(token);
      const isWell = answer.ok || answer.status === 304;
      if (!isSending) trouble = willPass(answer) ? words.offline : "";
      draw();
      if (!isWell) await pauseAfter(answer);
    }
  }

  document.addEventListener("visibilitychange", () => reading.abort());
  addEventListener("storage", ({ key }) => {
    if (key === `elo ${api} token` || key === `elo ${api} unsent`) reading.abort();
  });
  // A phone's keyboard covers the page without making it shorter.
  for (const change of ["resize", "scroll"]) {
    window.visualViewport?.addEventListener(change, ({ target }) => {
      chat.style.setProperty("--top", `${target.scale > 1 ? 0 : target.offsetTop}px`);
      chat.style.setProperty("--height", `${target.height * target.scale}px`);
    });
  }

  const host = make("elo-chat"), root = host.attachShadow({ mode: "open" }), sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE); // unlike a <style>, this needs nothing of the page's security policy
  root.adoptedStyleSheets = [sheet];
  root.append(chat);
  readForEver();
  while (!document.body) await sleep(0.05);
  // Beside the body, so that a new body leaves it open. It comes back if the whole page is redrawn.
  const keeper = new MutationObserver(attach);
  function attach() {
    if (!host.isConnected) document.documentElement?.append(host);
    if (host.isConnected) keeper.observe(host.parentNode, { childList: true });
  }
  keeper.observe(document, { childList: true });
  attach();
  if (isWholePage) open();
  else draw();
  sendAll();
})();
