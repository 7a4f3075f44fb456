// The line to the cabinet. Nothing is kept to be sent later, and the cabinet lets go of this tab's
// keys when the line closes or falls silent.

const GONE_AFTER = 3000, RETRY_AFTER = 1000;

let socket;
let leads = []; // the cabinet's clock less ours, in seconds; empty while there is no line

export function connect(onView, onGone) {
  let watchdog;
  function ask() {
    socket.send('"next"');
    watchdog = setTimeout(onGone, GONE_AFTER); // a suspended server closes nothing
  }

  socket = new WebSocket(`ws://${location.host}/link`);
  socket.onmessage = (message) => {
    clearTimeout(watchdog);
    const view = JSON.parse(message.data);
    // A delayed view makes presses look older than they are, so the better of the last two counts.
    leads = [view.now - performance.now() / 1000, ...leads].slice(0, 2);
    onView(view);
    // A hidden tab costs nothing, since it asks for nothing.
    if (document.hidden) document.addEventListener("visibilitychange", ask, { once: true });
    else ask();
  };
  socket.onclose = () => {
    clearTimeout(watchdog);
    document.removeEventListener("visibilitychange", ask);
    leads = [];
    onGone();
    setTimeout(connect, RETRY_AFTER, onView, onGone);
  };
}

// An event's timeStamp is when the player acted, even if the tab was too busy to notice then.
export function send(order, timeStamp = performance.now()) {
  if (leads.length) socket.send(JSON.stringify({ ...order, at: Math.max(...leads) + timeStamp / 1000 }));
}
