// The player's keys.

// A control that was reached by Tab keeps its own keys. One that was clicked has the focus only by accident.
let isTabbing = false;
addEventListener("pointerdown", () => (isTabbing = false));

function momentAfter({ key, shiftKey }) {
  const { moment, last } = player;
  return {
    ArrowLeft: moment - (shiftKey ? 10 : 1),
    ArrowRight: moment + (shiftKey ? 10 : 1),
    "[": player.landmarks().findLast((at) => at < moment) ?? 0,
    "]": player.landmarks().find((at) => at > moment) ?? last,
    Home: 0,
    End: last,
  }[key];
}

addEventListener("keydown", (event) => {
  isTabbing ||= event.key === "Tab";
  // Many layouts type brackets with Alt, so for those no modifier counts.
  const isShortcut = (event.altKey || event.ctrlKey || event.metaKey) && !"[]".includes(event.key);
  const isControls =
    isTabbing && event.target.matches(event.key === " " ? "button, select, [type=checkbox]" : "select");
  const isScrolledAway = byId("controls").getBoundingClientRect().bottom <= 0;
  if (isShortcut || isControls || isScrolledAway) {
    return;
  }
  const moment = momentAfter(event);
  if (moment !== undefined) {
    event.preventDefault();
    player.seek(moment);
  } else if (event.key === " ") {
    event.preventDefault();
    player.toggle();
  }
});
