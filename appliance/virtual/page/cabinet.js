// The page is only a display and switches. It draws what the emulator holds, and knows no game.

import { connect, send } from "./link.js";
import { allowSound, forgetSounds, playNewSounds } from "./speaker.js";

const TYPED = { h: "hint", m: "menu", d: "deal", enter: "deal", " ": "deal" };
const WAYS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Escape: "back" };
const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };
const GLASS = {
  lit: { back: "#1c48e8", off: "#173cc9", on: "#f1f6ff" },
  dark: { back: "#0b1230", off: "#090f29", on: "#39446e" },
};
const WORDS = {
  leave: "Your game is saved. Close this tab to leave; Ctrl-C in the terminal stops the cabinet.",
  dropped: "That press reached the cabinet too late, and did nothing. Press again.",
  power: "Hold P for a second to switch off.",
};
const POWER_HOLD = 1000, READING_TIME = 4000;
const DOT = 10, MARGIN = 40, WIDTH = 1270, HEIGHT = 430;

const buttons = new Map([...document.querySelectorAll("[data-key]")].map((b) => [b.dataset.key, b]));
const [lcd, text, power, lost, word] = ["lcd", "text", "power", "lost", "word"].map((id) => document.getElementById(id));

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

const picture = document.getElementById("picture");
let asked = 0, loading = false;
function loadPicture() {
  // One at a time, so a slow line skips pictures and does not fall behind.
  if (loading || !shown.picture || shown.picture === asked) return;
  [asked, loading] = [shown.picture, true];
  picture.src = `screen.bmp?${asked}`;
}
picture.onload = picture.onerror = () => {
  loading = false;
  loadPicture();
};

function spoken(row) {
  return row
    .replace(/(?<=[♠♥♦♣] )█|▒+/g, " face down ")
    .replace(/(\w)([♠♥♦♣])/g, (_, rank, suit) => `${rank} of ${SUITS[suit]} `)
    .replace("▲", "up")
    .replace("▼", "down")
    .replace(/[^!-~\p{L}]+/gu, " ") // the rest is ornament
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

let wordTimer;
function say(words) {
  [word.textContent, word.hidden] = [words, !words];
  clearTimeout(wordTimer);
  wordTimer = setTimeout(() => (word.hidden = true), READING_TIME);
}

let shown = {};
function show(view) {
  const changed = (...parts) => parts.some((part) => String(view[part]) !== String(shown[part]));
  if (changed("dots", "backlight", "power")) drawLcd(view);
  if (changed("text", "power")) speak(view);
  if (view.dropped > (shown.dropped ?? 0)) say(WORDS.dropped);
  document.body.classList.toggle("on", view.power);
  document.body.classList.toggle("backlit", view.backlight);
  power.setAttribute("aria-checked", view.power);
  for (const [key, button] of buttons) {
    button.classList.toggle("lit", view.lit.includes(key));
    button.classList.toggle("down", view.down.includes(key));
    button.setAttribute("aria-description", view.lit.includes(key) ? "lit" : "dark");
  }
  shown = view;
  if (!view.picture) asked = 0;
  loadPicture();
}

// On a phone the picture is the whole window, so it is painted in the window's own shape.
const isPhone = matchMedia("(max-width: 520px), (max-height: 500px)"); // as in cabinet.css
const SHARPEST = 2, USUAL_PICTURE = [800, 480], SIDES = [240, 2048];
function askForPicture() {
  const sharpness = Math.min(SHARPEST, devicePixelRatio);
  const pixels = (side) => Math.min(SIDES[1], Math.max(SIDES[0], Math.round(side * sharpness)));
  send({ size: isPhone.matches ? [innerWidth, innerHeight].map(pixels) : USUAL_PICTURE });
}

function redraw() {
  if (shown.dots) drawLcd(shown);
  askForPicture();
}
addEventListener("resize", redraw);
addEventListener("focus", askForPicture); // another tab may have asked for another shape

const viewSwitch = document.getElementById("view");
viewSwitch.onclick = () => {
  const showsLcd = document.body.classList.toggle("shows-lcd");
  viewSwitch.setAttribute("aria-pressed", showsLcd);
  viewSwitch.textContent = showsLcd ? "Table" : "LCD";
  redraw();
};

let isLinked = false;
connect(
  (view) => {
    if (!isLinked) askForPicture();
    [lost.hidden, isLinked] = [true, true];
    show(view);
    playNewSounds(view);
  },
  () => {
    [lost.hidden, isLinked] = [false, false];
    say("");
    show({ power: false, backlight: false, dots: [], text: [], lit: [], down: [] });
    forgetSounds();
  },
);

// Pressing

// By finger (a pointer, a key of the keyboard, or "long" for L's hold): a key, or a spot on the picture.
const held = new Map();
let longIsNext = false, longTimer, powerTimer;

function press(finger, key, event) {
  release("long"); // so that a hold can be called off
  if (longIsNext) {
    finger = "long";
    clearTimeout(longTimer);
    longTimer = setTimeout(release, 1000 * shown.longSeconds, finger);
  }
  longIsNext = false;
  say("");
  release(finger); // in case the browser never said that it came up
  held.set(finger, key);
  send({ key, down: true }, event.timeStamp);
  allowSound();
}

function release(finger) {
  const key = held.get(finger);
  if (held.delete(finger) && ![...held.values()].includes(key)) send({ key, down: false });
}

function letGo() {
  longIsNext = false;
  clearTimeout(powerTimer);
  [...held.keys()].forEach(release);
}

function steerOrType(event) {
  const way = WAYS[event.key];
  if (way) send({ steer: way, repeat: event.repeat }, event.timeStamp);
  else if (!event.repeat) send({ typed: event.key === "Backspace" ? "\b" : event.key }, event.timeStamp);
  allowSound();
}

function flipPower(event) {
  say("");
  send({ power: !shown.power }, event?.timeStamp);
}

// A stray letter must not cut the power.
function typePower(event) {
  if (!shown.power) return flipPower(event);
  say(WORDS.power);
  powerTimer = setTimeout(flipPower, POWER_HOLD);
}

for (const [key, button] of buttons) {
  button.onpointerdown = (event) => event.button === 0 && press(event.pointerId, key, event);
  button.oncontextmenu = (event) => event.preventDefault(); // a long touch is a long hold
  button.onclick = (event) => {
    if (event.detail > 0 || event.pointerType) return; // the rest come from assistive software
    press("click", key, event);
    release("click");
  };
}
power.onclick = flipPower;

// The cabinet knows what it has drawn there. A picture of another shape is centred in its box.
picture.onpointerdown = (event) => {
  const box = picture.getBoundingClientRect();
  const scale = Math.min(box.width / picture.naturalWidth, box.height / picture.naturalHeight);
  const shares = [
    0.5 + (event.clientX - box.left - box.width / 2) / (scale * picture.naturalWidth),
    0.5 + (event.clientY - box.top - box.height / 2) / (scale * picture.naturalHeight),
  ];
  if (event.button === 0 && shares.every((share) => share >= 0 && share <= 1)) press(event.pointerId, shares, event);
};
picture.oncontextmenu = (event) => event.preventDefault();

// Enter works the button that has the focus, so a pointer clears the focus and never takes it.
addEventListener("pointerdown", () => document.activeElement.blur());
for (const button of document.querySelectorAll("button")) button.onmousedown = (event) => event.preventDefault();

addEventListener("pointerup", (event) => release(event.pointerId));
addEventListener("pointercancel", (event) => release(event.pointerId));
addEventListener("blur", letGo);
addEventListener("keyup", (event) => {
  clearTimeout(powerTimer);
  release(event.code);
});
addEventListener("keydown", (event) => {
  if (event.metaKey) letGo(); // macOS reports no key coming up while Command is down
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isCharacter = [...event.key].length === 1;
  const isForAName = isCharacter && shown.notLetters && !shown.notLetters.includes(event.key);
  if (WAYS[event.key] || event.key === "Backspace" || isForAName) {
    event.preventDefault();
    return steerOrType(event);
  }
  const typed = event.key.toLowerCase();
  const activates = typed === "enter" || typed === " ";
  const key = (activates && event.target.dataset.key) || TYPED[typed] || typed;
  if (activates || buttons.has(key)) event.preventDefault();
  if (event.repeat) return;
  if (activates && !event.target.dataset.key && event.target.onclick) event.target.onclick(event);
  else if (buttons.has(key)) press(event.code, key, event);
  else if (typed === "p") typePower(event);
  else if (lost.hidden && typed === "q") say(WORDS.leave);
  if (typed !== "shift") longIsNext = typed === "l";
});
