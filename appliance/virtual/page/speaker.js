// Plays the samples that a real cabinet plays.

const samples = new Map();
let audio, heard;

async function load(name) {
  const reply = await fetch(`sounds/${name}.wav`);
  return new OfflineAudioContext(1, 1, 48000).decodeAudioData(await reply.arrayBuffer());
}

// A browser allows sound only once the player has pressed something.
export function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
}

async function play(name, gain) {
  const buffer = await samples.get(name);
  if (!buffer) return samples.delete(name); // the next view fetches it again
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  source.start();
}

// Each view lists the latest sounds by number. Those in the first view were played before we came.
export function playNewSounds(view) {
  for (const name of view.samples) {
    if (!samples.has(name)) samples.set(name, load(name).catch(() => null));
  }
  for (const [number, name, gain] of view.sounds) {
    if (number > heard && audio && !document.hidden) play(name, gain);
  }
  heard = view.sounds.at(-1)?.[0] ?? 0;
}

export function forgetSounds() {
  heard = undefined;
}
