// Added to simcord's app.js, whose `ui` and `state` it shares: what a chat client does by itself.

const HINT = "This is a simulated Discord. Play the computers with the buttons, or use the top bar"
  + " to be another member, read DMs or host a night in #card-room.";
const HINT_ALONE = "This is a simulated Discord. The top bar has the lobby and the other tables. If"
  + " you are moved, the page follows you.";
const EMPTY_CHANNEL = "Nothing has been posted here yet. To host a night with the club's chips,"
  + " type /table open. Then switch to each member at the top, and tap Join. Visitor is an admin,"
  + " who can also try /club and /stakes.";
const EMPTY_DMS = "There are no DMs yet. This member's cards will come here once they are dealt in.";
const STOPPED = "The demo has stopped. Run it again, and open its new address.";

function keepToTheNewest() {
  const view = ui.timeline;
  let following = true;
  let touched = 0;
  const follow = () => {
    if (following) view.scrollTop = view.scrollHeight;
  };
  // The page also scrolls by itself when a message is redrawn. Only a person's scrolling counts.
  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    view.addEventListener(gesture, (event) => {
      if (gesture !== "pointerdown" || event.target === view) touched = Date.now();
    }, { passive: true });
  }
  view.addEventListener("scroll", () => {
    if (view.scrollHeight - view.scrollTop - view.clientHeight < 4) following = true;
    else if (Date.now() - touched < 1000) following = false;
    else follow();
  });
  // An answer appears at the bottom, wherever it was asked for.
  ui.channel.addEventListener("click", (event) => {
    following ||= Boolean(event.target.closest(".component-button, #new-messages"));
  }, true);
  $("demo-header").addEventListener("click", () => { following = true; });
  ui.composerForm.addEventListener("keydown", () => { following = true; }, true);
  const sizes = new ResizeObserver(follow);
  sizes.observe(view);
  sizes.observe(ui.messageList);
}

// An edit rebuilds its message. The old picture stands in, so that the buttons do not jump.
function holdPicturesThroughEdits() {
  const shown = new WeakMap();
  ui.messageList.addEventListener("load", ({ target }) => {
    if (!target.matches(".attachment-image")) return;
    const message = target.closest(".channel-message");
    if (shown.get(message) !== target) shown.get(message)?.remove();
    shown.set(message, target);
    target.style.display = "";
  }, true);
  new MutationObserver(() => {
    for (const message of ui.messageList.children) {
      const old = shown.get(message);
      const fresh = message.querySelector(".attachment-image");
      if (old && fresh && !old.isConnected) {
        fresh.style.display = "none";
        fresh.before(old);
      }
    }
  }).observe(ui.messageList, { childList: true, subtree: true });
}

function countDown() {
  let published = null;
  let ahead = 0;
  setInterval(() => {
    if (state.profile.presentationTime !== published) {
      published = state.profile.presentationTime;
      ahead = Date.parse(published) - Date.now();
    }
    for (const time of ui.messageList.querySelectorAll(".discord-timestamp")) {
      if (!/^in \d+ seconds?$/.test(time.textContent)) continue;
      const left = Math.max(1, Math.round((Date.parse(time.dateTime) - Date.now() - ahead) / 1000));
      time.textContent = `in ${left} second${left === 1 ? "" : "s"}`;
    }
  }, 250);
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function mark(turn, unread) {
  if (turn) return element("span", { className: "demo-mark demo-turn" }, "turn");
  if (!unread) return "";
  return element("span", { className: "demo-mark", role: "img", ariaLabel: "new messages" });
}

// Whom the visitor is, and where they look. `members` comes with each snapshot, from places.py.
function addHeader() {
  const who = element("button", { id: "demo-who", title: "Switch to another member" });
  const people = element("nav", { id: "demo-members", ariaLabel: "Members" });
  const tabs = element("nav", { id: "demo-places", ariaLabel: "Channels" });
  const header = element("header", { id: "demo-header" }, who, people, tabs);
  ui.shell.prepend(header);
  who.ariaExpanded = "false";
  document.addEventListener("click", (event) => {
    const opens = event.composedPath().includes(who) && who.ariaExpanded === "false";
    who.ariaExpanded = String(opens);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") who.ariaExpanded = "false";
  });

  let members = [];
  let me = null;
  let here = null;
  const go = (member, place) => dispatch("viewer", { viewer_id: member.id, channel_id: place.id });
  // Other people's channels are always moving on, so only their DMs count as news.
  const waitingFor = (some) => {
    const places = some.flatMap((member) => member.places);
    return mark(places.some((one) => one.turn), places.some((one) => one.dm && one.unread));
  };
  // Buttons are kept from one snapshot to the next, so that no tap or focus is lost.
  const fill = (list, entries) => {
    while (list.children.length > entries.length) list.lastChild.remove();
    entries.forEach(({ current, onclick, parts }, at) => {
      const button = list.children[at] ?? list.appendChild(element("button"));
      Object.assign(button, { ariaCurrent: String(current), onclick }).replaceChildren(...parts);
    });
  };
  const draw = () => {
    who.replaceChildren(me.name, waitingFor(members.filter((member) => member !== me)));
    fill(people, members.map((member) => ({
      current: member === me,
      onclick: () => go(member, member.places[me.places.indexOf(here)]),
      parts: [member.name, member.admin ? element("small", {}, "admin") : "", waitingFor([member])],
    })));
    fill(tabs, me.places.map((place) => ({
      current: place === here,
      onclick: () => go(me, place),
      parts: [place.name, place === here ? "" : mark(place.turn, place.unread)],
    })));
    ui.channelEmpty.textContent = here.dm ? EMPTY_DMS : EMPTY_CHANNEL;
  };

  let drawn = "";
  const render = renderSnapshot;
  renderSnapshot = (snapshot, ...how) => {
    render(snapshot, ...how);
    const latest = JSON.stringify([snapshot.members, snapshot.viewerId, snapshot.channelId]);
    if (latest === drawn) return;
    drawn = latest;
    members = snapshot.members;
    if (members.length === 1) $("demo-hint")?.firstChild.replaceChildren(HINT_ALONE);
    me = members.find((member) => member.id === snapshot.viewerId);
    const before = here?.id;
    here = me.places.find((place) => place.id === snapshot.channelId) ?? me.places[0];
    draw();
    if (here.id !== before) tabs.querySelector("[aria-current=true]").scrollIntoView();
  };

  // The bot's links lead to discord.com, where this server is not.
  ui.messageList.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='https://discord.com/channels/']");
    if (!link) return;
    event.preventDefault();
    const place = me.places.find(({ id }) => link.pathname.split("/")[3] === id);
    if (place) go(me, place);
  }, true);
}

// It lies over the box for typing, which is the only room that the panel does not need.
function addHint() {
  const hint = element("button", { id: "demo-hint" }, element("span", {}, HINT), element("b", {}, "OK"));
  ui.composerForm.after(hint);
  for (const used of [hint, $("demo-header")]) used.addEventListener("click", () => hint.remove());
  ui.composer.addEventListener("focus", () => hint.remove());
}

function tellWhenStopped() {
  const notice = element("p", { id: "demo-stopped", role: "alert", hidden: true }, STOPPED);
  $("demo-header").append(notice);
  setInterval(() => {
    notice.hidden = !state.closed && state.transport.state !== "error";
  }, 1000);
}

document.title = "Homegame demo";
addHeader();
addHint();
keepToTheNewest();
holdPicturesThroughEdits();
countDown();
tellWhenStopped();
