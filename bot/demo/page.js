// Added to simcord's app.js, whose `ui` and `state` it shares: what a chat client does by itself.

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

function tellWhenStopped() {
  setInterval(() => {
    const stopped = state.closed || state.transport.state === "error";
    const topic = stopped
      ? "The demo has stopped. Run it again, and open its new address."
      : state.snapshot?.channel.topic;
    if (topic && ui.channelTopic.textContent !== topic) ui.channelTopic.textContent = topic;
    if (state.closed) ui.empty.replaceChildren(topic);
    if (state.closed) ui.empty.hidden = false;
  }, 1000);
}

document.title = "Homegame demo";
keepToTheNewest();
holdPicturesThroughEdits();
countDown();
tellWhenStopped();
