// The page is only a display and switches. It draws what the emulator holds, and knows no game.

const TYPED = { h: "hint", m: "menu", d: "deal", enter: "deal", " ": "deal" };
const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };
const GLASS = {
  lit: { back: "#1c48e8", off: "#173cc9", on: "#f1f6ff" },
  dark: { back: "#0b1230", off: "#090f29", on: "#39446e" },
};
const DOT = 10, MARGIN = 40, WIDTH = 1270, HEIGHT = 430;

const buttons = new Map([...document.querySelectorAll("[data-key]")].map((b) => [b.dataset.key, b]));
const [lcd, text, power, lost] = ["lcd", "text", "power", "lost"].map((id) => document.getElementById(id));

// Showing

function drawLcd({ dots, backlight }) {
  // Drawn at the size that it is shown, since scaling a grid of dots makes some rows fainter.
  lcd.width = Math.round(lcd.clientWidth * devicePixelRatio);
  lcd.height = Math.round((lcd.width * HEIGHT) / WIDTH);
  const pen = lcd.getContext("2d");
  pen.scale(lcd.width / WIDTH, lcd.height / HEIGHT);
  const glass = backlight ? GLASS.lit : GLASS.dark;
  pen.fillStyle = glass.back;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (let y = 0; y < 4 * 8; y++) {
    const row = y >> 3;
    for (let column = 0; column < 20; column++) {
      const at = 2 * (8 * column + (y % 8));
      const bits = parseInt(dots[row]?.slice(at, at + 2) ?? "0", 16);
      for (let x = 0; x < 5; x++) {
        pen.fillStyle = bits & (16 >> x) ? glass.on : glass.off;
        pen.fillRect(MARGIN + DOT * (6 * column + x), MARGIN + DOT * (y + row), DOT - 1, DOT - 1);
      }
    }
  }
}

function spoken(row) {
  return row
    .replace(/(?<=[♠♥♦♣] )█|▒+/g, " face down ")
    .replace(/(\w)([♠♥♦♣])/g, (_, rank, suit) => `${rank} of ${SUITS[suit]} `)
    .replace("▲", "up")
    .replace("▼", "down")
    .replace(/[^!-~]+/g, " ") // the rest is ornament
    .trim();
}

let speaking;
function speak(view) {
  // Cards go by faster than a screen reader talks, so it gets each screen that stays a moment.
  clearTimeout(speaking);
  speaking = setTimeout(() => {
    text.textContent = view.power ? view.text.map(spoken).filter(Boolean).join("\n") : "Switched off";
  }, 150);
}

let piezo;
function startSound() {
  // A browser allows sound only once the player has pressed something.
  if (!piezo) {
    const audio = new AudioContext();
    piezo = { audio, tone: new OscillatorNode(audio, { type: "square" }), level: new GainNode(audio, { gain: 0 }) };
    piezo.tone.connect(piezo.level).connect(audio.destination);
    piezo.tone.start();
  }
  piezo.audio.resume();
}

function sound(hertz) {
  if (!piezo) return;
  if (hertz) piezo.tone.frequency.value = hertz;
  piezo.level.gain.value = hertz ? 0.04 : 0;
}

let shown = {};
function show(view) {
  const changed = (...parts) => parts.some((part) => String(view[part]) !== String(shown[part]));
  if (changed("dots", "backlight", "power")) drawLcd(view);
  if (changed("text", "power")) speak(view);
  sound(view.tone);
  document.body.classList.toggle("on", view.power);
  document.body.classList.toggle("backlit", view.backlight);
  power.setAttribute("aria-checked", view.power);
  for (const [key, button] of buttons) {
    button.classList.toggle("lit", view.lit.includes(key));
    button.classList.toggle("down", view.down.includes(key));
    button.setAttribute("aria-description", view.lit.includes(key) ? "lit" : "dark");
  }
  shown = view;
}

addEventListener("resize", () => shown.dots && drawLcd(shown));

const events = new EventSource("events");
events.onmessage = (message) => {
  lost.hidden = true;
  show(JSON.parse(message.data));
};
events.onerror = () => {
  lost.hidden = false;
  show({ power: false, backlight: false, dots: [], text: [], lit: [], down: [], tone: 0 });
};

// Pressing

let sending = Promise.resolve();
function send(path, order) {
  // One at a time, so that a key never comes up before it has gone down.
  const request = { method: "POST", body: JSON.stringify(order), keepalive: true };
  sending = sending.then(() => fetch(path, request)).catch(() => {});
}

const held = new Map(); // by finger, which is a pointer or a key of the keyboard
function press(finger, key) {
  if (held.has(finger)) return;
  startSound();
  held.set(finger, key);
  send("key", { key, down: true });
}

function release(finger) {
  const key = held.get(finger);
  if (held.delete(finger) && ![...held.values()].includes(key)) send("key", { key, down: false });
}

for (const [key, button] of buttons) {
  button.onpointerdown = (event) => event.button === 0 && press(event.pointerId, key);
  button.oncontextmenu = (event) => event.preventDefault(); // a long touch is a long hold
  button.onclick = (event) => {
    if (event.detail > 0 || event.pointerType) return; // the rest come from assistive software
    press("click", key);
    release("click");
  };
}
// A click must not take the focus, or Enter would press that button again in place of DEAL.
for (const part of document.querySelectorAll("button, label")) part.onmousedown = (event) => event.preventDefault();
power.onclick = () => send("power", { on: !shown.power });

addEventListener("pointerup", (event) => release(event.pointerId));
addEventListener("pointercancel", (event) => release(event.pointerId));
addEventListener("blur", () => [...held.keys()].forEach(release));
addEventListener("keyup", (event) => release(event.code));
addEventListener("keydown", (event) => {
  const typed = event.key.toLowerCase();
  const activates = typed === "enter" || typed === " ";
  if (event.ctrlKey || event.metaKey || event.altKey || (activates && event.target === power)) return;
  if (typed === "p" && !event.repeat) power.onclick();
  const key = (activates && event.target.dataset.key) || TYPED[typed] || typed;
  if (buttons.has(key)) {
    event.preventDefault();
    press(event.code, key);
  }
});
